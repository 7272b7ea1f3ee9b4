{% do qingxi.as_store('water') %}

with twins as (

    select
        series_id,
        list({ 'twin_id': twin_id, 'shared_readings': shared_readings, 'correlation': correlation }) as twins
    from {{ ref('water_redundancies') }}
    group by series_id

)

select
    {{ qingxi.water_part('water_readings') }} as part_id,
    labels.label_id,
    labels.series_id,
    labels.feed,
    labels.station_id,
    labels.sample_point,
    labels.indicator,
    labels.unit,
    labels.source_unit,
    labels.factor,
    labels.min_possible,
    labels.max_possible,
    labels.limit_min,
    labels.limit_max,
    labels.flag,
    coalesce(labels.header, 'value') as field,
    twins.twins
from {{ ref('water_labels') }} as labels
left join twins on labels.series_id = twins.series_id
