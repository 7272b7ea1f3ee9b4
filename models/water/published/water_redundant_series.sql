{% do qingxi.as_published('water') %}

with series as (

    select distinct series_id, feed, station_id, sample_point, indicator, twins
    from {{ ref('water_label_store') }}
    where part_id in {{ qingxi.live_parts() }}

),

pairs as (

    select * exclude (twins), unnest(twins, recursive := true) from series

)

select
    pairs.* exclude (series_id, twin_id),
    twins.feed as twin_feed,
    twins.station_id as twin_station_id,
    twins.sample_point as twin_sample_point,
    twins.indicator as twin_indicator
from pairs
inner join series as twins on pairs.twin_id = twins.series_id
