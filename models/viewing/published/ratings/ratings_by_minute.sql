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
marked as (
    select *, lag(last_minute) over (partition by {{ series }}, terminal_id order by started) = first_minute as is_back
    from spans
),

sides as (
    select true as is_start
    union all
    select false as is_start
),

edges as (
    select
        {{ series }},
        case when is_start then first_minute else last_minute end as edge_minute,
        count(case when is_start then 1 end) as starts,
        count(case when not is_start then 1 end) as ends,
        count(case when is_start and is_back then 1 end) as returns,
        sum(case when is_start then started - first_minute * 60 else (last_minute + 1) * 60 - ended end) as idle_seconds
    from marked
    cross join sides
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
