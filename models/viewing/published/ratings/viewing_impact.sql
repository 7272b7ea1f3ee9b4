{% do qingxi.as_published('viewing') %}

-- Spans are summed before they are cut at midnight, so that only the sums are cut.
with by_label as (
    select
        label_id,
        rule,
        move,
        coalesce({{ qingxi.day_of('started') }}, -1) as first_day,
        coalesce({{ qingxi.day_of('greatest(started, ended - 1)') }}, -1) as last_day,
        count(*) as spans,
        sum(started) as starts,
        sum(ended) as ends
    from {{ ref('viewing_moves') }}
    group by label_id, rule, move, first_day, last_day
),

labels as (
    select label_id, feed, shape, channel_key, {{ qingxi.watched_behavior() }} as behavior
    from {{ ref('viewing_label_store') }}
),

summed as (
    select
        feed,
        behavior,
        channel_key,
        by_label.rule,
        move,
        first_day,
        -- An event has no length of its own: its view gets one in 6.3.1.
        shape = 'events' and move = 'received' as is_instant,
        last_day,
        sum(spans) as spans,
        sum(starts) as starts,
        sum(ends) as ends
    from by_label
    left join labels using (label_id)
    group by feed, behavior, channel_key, by_label.rule, move, first_day, is_instant, last_day
),

by_day as (
    select
        *,
        case when day_no = first_day then spans else 0 end as row_count,
        case
            when is_instant or starts is null then 0
            else
                case when day_no = last_day then ends else spans * (day_no + 1) * 86400 end
                - case when day_no = first_day then starts else spans * day_no * 86400 end
        end as seconds
    from (
        select *, {{ qingxi.each_of(qingxi.integers_between('first_day', 'last_day')) }} as day_no from summed
    ) as days
    where day_no = first_day or not is_instant
),

signed as (
    select
        *,
        case when rule is null then 0 when move = 'added' then seconds else -seconds end as seconds_changed,
        case when move = 'received' then seconds else 0 end as seconds_before
    from by_day
),

{% set keys = 'feed, day_no, behavior, channel_key' %}

totals_and_rules as (
    select
        {{ keys }},
        cast(null as string) as rule,
        sum(seconds_before) as seconds_before,
        null as seconds_changed,
        sum(seconds_before + seconds_changed) as seconds_after,
        sum(case when move = 'received' then row_count else 0 end) as rows_read,
        null as rows_removed
    from signed
    group by {{ keys }}
    union all
    select
        {{ keys }},
        rule,
        null,
        sum(seconds_changed),
        null,
        null,
        sum(case when move in ('received', 'removed') then row_count else 0 end)
    from signed
    where rule is not null
    group by {{ keys }}, rule
)

select
    feed,
    case when day_no >= 0 then {{ qingxi.date_of_day('day_no') }} end as day,
    behavior,
    channel_code,
    channel_name,
    rule,
    clause,
    {% for stage in ['before', 'changed', 'after'] %}
    cast(seconds_{{ stage }} as double) / 3600 as hours_{{ stage }},
    {% endfor %}
    cast(rows_read as bigint) as rows_read,
    cast(rows_removed as bigint) as rows_removed
from totals_and_rules
left join {{ ref('ratings_channels') }} using (channel_key)
left join {{ ref('rule_catalogue') }} using (rule)
