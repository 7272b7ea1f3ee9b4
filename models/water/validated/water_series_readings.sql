{% do qingxi.as_working('water', 'view') %}

with surplus as (

    select row_id, position from {{ ref('water_reading_repeats') }}
    where rule is not null

)

-- A bound such as <0.002 holds its place in the series, but gives its neighbours nothing to compare with.
select
    row_id,
    position,
    label_id,
    series_id,
    {{ qingxi.epoch_seconds('instant') }} as second,
    if(qualifier is null, value, null) as value
from {{ ref('water_readings_timed') }}
anti join surplus using (row_id, position)
where rule is null
