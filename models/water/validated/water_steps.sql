{% do qingxi.as_working('water') %}

select
    *,
    lag(value, 2) over series as before_2,
    lag(value) over series as before_1,
    lead(value) over series as after_1,
    lead(value, 2) over series as after_2,
    second - lag(second) over series as seconds_before,
    lead(second) over series - second as seconds_after
from {{ ref('water_series_readings') }}
window series as (partition by series_id order by second)
