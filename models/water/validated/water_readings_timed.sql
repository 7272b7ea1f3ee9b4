{% do qingxi.as_working('water', 'view') %}

-- When clocks go back, an hour is shown twice. Its second pass starts where the clock, in line order, stops advancing.
with cells as not materialized (

    select * from {{ ref('water_reading_store') }}
    where part_id = {{ qingxi.water_part('water_readings') }}

),

repeated as (

    select
        *,
        row_id // {{ qingxi.id_base() }} as file_id
    from cells
    where is_repeated_hour

),

directions as (

    select
        row_id // {{ qingxi.id_base() }} as file_id,
        series_id,
        if(arg_min(instant, row_id) > arg_max(instant, row_id), -1, 1) as direction
    from cells
    where series_id in (select series_id from repeated)
    group by all

),

passes as (

    select
        repeated.*,
        instant <= max(instant) over (
            partition by file_id, series_id, epoch_ms(instant) // 3600000
            order by row_id * direction, position
            rows between unbounded preceding and 1 preceding
        ) as is_second_pass
    from repeated
    inner join directions using (file_id, series_id)

)

select * from cells
where not is_repeated_hour

union all

select
    * exclude (file_id, is_second_pass)
    replace (if(is_second_pass, instant, instant - interval 1 hour) as instant)
from passes
