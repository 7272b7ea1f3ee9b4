{% do qingxi.as_working('viewing', 'table') %}

{% set same = 'row_id, terminal_no, label_id, play_id, start_position, kept' %}

with events as (
    select
        interacting.*,
        labels.content_no,
        labels.is_off,
        min(interacting.started) over (
            partition by interacting.terminal_no order by interacting.started
            range between 1 following and unbounded following
        ) as next_event
    from {{ ref('viewing_interacting') }} as interacting
    inner join {{ ref('viewing_scope_labels') }} as labels on interacting.label_id = labels.label_id
    where labels.shape = 'events'
),

-- 6.3.1 for event logs: a view ends at the terminal's next event, or else at the cap that it came with.
views as (
    select
        {{ same }},
        content_no,
        started,
        least(ended, next_event) as ended,
        not coalesce(next_event <= ended, false) as is_capped
    from events
    where not is_off
),

closed_views as (
    select terminal_no as closed_terminal_no, ended as closed_at, min(content_no) as closed_content_no
    from views
    where not is_capped
    group by terminal_no, ended
)

select * from views
union all
-- A standby or power-off joins the view that it closes, as its last second. One that closes none has no content.
select {{ same }}, closed_views.closed_content_no, events.started - 1, events.started, false
from events
left join closed_views
    on events.terminal_no = closed_views.closed_terminal_no and events.started = closed_views.closed_at
where events.is_off
