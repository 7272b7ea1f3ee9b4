{% do qingxi.as_working('viewing', 'table') %}

{% set same = 'row_id, terminal_no, label_id, play_id, start_position, kept' %}

with details as (
    select * from {{ ref('viewing_event_details') }}
),

platforms as (
    select distinct platform, platform_no from {{ ref('viewing_scope_labels') }} where shape = 'events'
),

moments as (
    select {{ same }}, content_no, is_off, started, ended, coalesce(start_micros, 0) as micros
    from {{ ref('viewing_interacting') }}
    inner join {{ ref('viewing_scope_labels') }} using (label_id)
    left join (select row_id, start_micros from details where rule is null) as fractions using (row_id)
    where shape = 'events'
    union all
    -- A rejected event is neither a tune nor a standby here, so it ends a view and gives no row.
    -- One that names nothing, such as a power-on, does not undo a tune of its own second.
    select
        null, terminal_no, null, null, null, null, null, null, started, null,
        case when rule = 'content_missing' then 0 else coalesce(start_micros, 0) end
    from details
    inner join platforms using (platform)
    inner join {{ ref('viewing_terminals') }} using (platform_no, terminal_id)
    where rule is not null
),

events as (
    select
        *,
        min(started) over (
            partition by terminal_no order by started range between 1 following and unbounded following
        ) as next_event,
        micros < max(micros) over (
            partition by terminal_no order by started range between current row and current row
        ) as is_superseded
    from moments
),

-- 6.3.1 for event logs: a view ends at the terminal's next event, or else at the cap that it came with.
-- One that ends within its first second has no content.
views as (
    select
        {{ same }},
        case when not is_superseded then content_no end as content_no,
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
