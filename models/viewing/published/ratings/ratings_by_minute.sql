{% do qingxi.as_published('viewing') %}

{% set series = 'platform, region, day, channel_key' %}

-- Each record gives two edges, however long it lasts. A running sum of them counts the records in each minute.
with spans as (
    select
        *,
        {{ qingxi.quotient('started', 60) }} as first_minute,
        {{ qingxi.quotient('ended - 1', 60) }} as last_minute
    from {{ qingxi.day_spans() }} as of_days
    where channel_key is not null
),

-- A terminal that comes back to a channel within the minute is still one viewer.
-- An inner join, because a filter on the day or region would reach only one side of a semi join.
comebacks as (
    select distinct {{ series }}, terminal_id, later.first_minute, later.started
    from spans as later
    inner join spans as earlier using ({{ series }}, terminal_id)
    where later.first_minute = earlier.last_minute and later.started > earlier.started
),

marks as (
    select
        {{ series }},
        first_minute as edge_minute,
        1 as starts,
        0 as ends,
        0 as returns,
        started - first_minute * 60 as idle_seconds
    from spans
    union all
    select {{ series }}, last_minute, 0, 1, 0, (last_minute + 1) * 60 - ended
    from spans
    union all
    select {{ series }}, first_minute, 0, 0, 1, 0
    from comebacks
),

edges as (
    select
        {{ series }},
        edge_minute,
        sum(starts) as starts,
        sum(ends) as ends,
        sum(returns) as returns,
        sum(idle_seconds) as idle_seconds
    from marks
    group by {{ series }}, edge_minute
),

running as (
    select
        *,
        sum(starts - ends) over in_order as still_open,
        lead(edge_minute) over in_order as next_edge
    from edges
    window in_order as (partition by {{ series }} order by edge_minute)
),

-- Up to a channel's next edge, every minute is the same.
minutes as (
    select
        *,
        {{ qingxi.each_of(qingxi.integers_between(
            'edge_minute', 'case when still_open > 0 then next_edge - 1 else edge_minute end'
        )) }} as minute_no
    from running
),

viewed as (
    select
        {{ series }},
        {{ qingxi.from_epoch_seconds('minute_no * 60') }} as minute,
        cast(
            60 * still_open + case when minute_no = edge_minute then 60 * ends - idle_seconds else 0 end as bigint
        ) as viewed_seconds,
        cast(still_open + case when minute_no = edge_minute then ends - returns else 0 end as bigint) as viewers
    from minutes
)

select
    platform,
    day,
    minute,
    region,
    channel_code,
    channel_name,
    {{ qingxi.rating_measures('day, minute', 60) }},
    viewed_seconds,
    viewers,
    universe
from viewed
inner join {{ ref('ratings_universes') }} using (platform, region, day)
inner join {{ ref('ratings_channels') }} using (channel_key)
