{% do qingxi.as_working('water') %}

-- Clause 7.1 d. Zero is left alone: a pump may be off for days.
with repeats as (

    select
        row_id,
        position,
        series_id,
        second,
        value is distinct from before_1 as is_first,
        max(if(is_first, second, null)) over (partition by series_id order by second) as run_start
    from {{ ref('water_steps') }}
    where
        value <> 0
        and ((value = before_1 and (value = before_2 or value = after_1)) or (value = after_1 and value = after_2))

),

runs as (

    select
        *,
        count(*) over run as run_length,
        max(second) over run - run_start as run_seconds
    from repeats
    window run as (partition by series_id, run_start)

)

select
    runs.row_id,
    runs.position,
    runs.series_id,
    runs.second,
    'sensor_stuck' as rule
from runs
inner join {{ ref('water_series_norms') }} as norms on runs.series_id = norms.series_id
where
    norms.type = 'gauge'
    and not runs.is_first
    and runs.run_length >= {{ qingxi.setting('water_stuck_readings') }}
    -- Either chance would give such a run less than once in a million, or it has lasted a day in an online series.
    and (
        power(norms.repeat_chance, runs.run_length - 1) < 1e-6
        or (runs.run_seconds >= 86400 and norms.usual_seconds <= 3600)
    )
