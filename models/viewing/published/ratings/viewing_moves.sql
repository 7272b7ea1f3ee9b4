{% do qingxi.as_working('viewing') %}

{% set started, ended = qingxi.epoch_seconds('started_at'), qingxi.epoch_seconds('ended_at') %}

with events as (
    select label_id from {{ ref('viewing_label_store') }}
    where shape = 'events'
),

received as (
    select label_id, rule, coalesce({{ started }}, {{ ended }}) as started, {{ ended }} as ended
    from {{ qingxi.in_force('viewing_row_store') }} as stored
),

outcomes as (
    select
        outcomes.label_id,
        outcomes.rule,
        outcomes.record_row_id,
        outcomes.record_flags,
        events.label_id is not null as is_event,
        {{ started }} as started,
        case when events.label_id is null then {{ ended }} else {{ started }} end as ended,
        {{ qingxi.epoch_seconds('record_ended_at') }} as record_ended
    from {{ qingxi.in_force('viewing_outcome_store') }} as outcomes
    left join events on outcomes.label_id = events.label_id
),

merged_rows as (
    select outcomes.*
    from outcomes
    inner join {{ ref('rule_catalogue') }} as rules on outcomes.rule = rules.rule
    where rules.action = 'merge'
),

-- The rows of each record that has several, or is made of events.
grouped_rows as (
    select * from merged_rows
    union all
    select * from outcomes
    where rule is null and (is_event or record_row_id in (select record_row_id from merged_rows))
),

{% set earliest_first = "rule is not null, started, ended desc, rule = 'overlap_merged'" %}
{% set in_record = 'partition by record_row_id order by ' ~ earliest_first %}

members as (
    select
        *,
        max(ended) over ({{ in_record }} rows between unbounded preceding and 1 preceding) as reached,
        max(ended) over ({{ in_record }} rows between unbounded preceding and unbounded following) as last_reached,
        first_value(label_id) over ({{ in_record }}) as record_label_id
    from grouped_rows
)

-- A rejected row may claim any length, and counts for no more than a valid one can.
select
    label_id,
    rule,
    'received' as move,
    started,
    case
        when not coalesce(ended > started, false) then started
        when rule is null then ended
        else least(ended, started + {{ qingxi.setting('max_record_seconds') }})
    end as ended
from received

union all
select label_id, rule, 'removed', started, ended from outcomes
where rule is not null

-- A merged row gives its record the time by which it lengthens it, with any gap that it closes.
union all
select record_label_id, case when is_event then 'event_closed' else rule end, 'added', reached, ended
from members
where ended > reached

union all
select
    label_id,
    case when record_flags like '%view_capped%' then 'view_capped' else 'event_closed' end,
    'added',
    last_reached,
    record_ended
from members
where rule is null and record_ended > last_reached

union all
select label_id, 'overlap_trimmed', 'cut', started, record_ended
from outcomes
where rule is null and record_flags like '%overlap_trimmed%'

union all
select label_id, 'overlap_trimmed', 'added', {{ started }}, {{ ended }}
from {{ qingxi.in_force('viewing_piece_store') }} as pieces
where record_flags like '%overlap_trimmed%'
