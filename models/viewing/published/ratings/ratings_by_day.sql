{% do qingxi.as_published('viewing') %}

with viewed as (
    select
        platform,
        region,
        day,
        channel_key,
        cast(sum(ended - started) as bigint) as viewed_seconds,
        count(distinct terminal_id) as viewers
    from {{ qingxi.day_spans() }} as spans
    where channel_key is not null
    group by platform, region, day, channel_key
),

regions as (
    select region_code as region, min(region_name) as region_name
    from {{ qingxi.in_force('viewing_label_store') }} as labels
    group by region_code
)

select
    platform,
    day,
    region,
    region_name,
    channel_code,
    channel_name,
    {{ qingxi.rating_measures('day', 86400) }},
    viewed_seconds,
    viewers,
    universe,
    active_terminals
from viewed
inner join {{ ref('ratings_universes') }} using (platform, region, day)
inner join {{ ref('ratings_channels') }} using (channel_key)
left join regions using (region)
