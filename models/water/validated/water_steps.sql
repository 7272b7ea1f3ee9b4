{% do qingxi.as_working('water') %}

with surplus as (

    select row_id, position from {{ ref('water_reading_repeats') }}
    where rule is not null

),

-- A bound such as <0.002 holds its place in the series, but gives its neighbours nothing to compare with.
readings as (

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

)

select
    *,
    lag(value, 2) over series as before_2,
    lag(value) over series as before_1,
    lead(value) over series as after_1,
    lead(value, 2) over series as after_2,
    second - lag(second) over series as seconds_before,
    lead(second) over series - second as seconds_after
from readings
window series as (partition by series_id order by second)
