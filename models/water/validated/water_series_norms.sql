{% do qingxi.as_working('water', 'table') %}

-- A table, because quantiles cannot spill to disk: beside the other series rules they would crowd out all else.
with measured as (

    select
        series_id,
        count(*) as reading_count,
        quantile_disc(seconds_after, 0.5) as usual_seconds,
        quantile_disc(abs(value - before_1), 0.75) as upper_step,
        min(nullif(abs(value - before_1), 0)) as smallest_step,
        avg(abs(value)) as level,
        -- Counted at the start of each run, so that one long stuck run does not make repeats look normal.
        (count_if(value = before_1 and before_1 <> before_2) + 1) / (count_if(before_1 <> before_2) + 2)
            as repeat_chance
    from {{ ref('water_steps') }}
    group by series_id

),

series as (

    select distinct series_id, type
    from {{ ref('water_labels') }}

)

select
    series_id,
    series.type,
    measured.reading_count,
    measured.usual_seconds,
    measured.repeat_chance,
    -- A coarse sensor mostly repeats itself. Its noise is its smallest step, unless every step is a wild one.
    if(measured.upper_step > 0, measured.upper_step, least(measured.smallest_step, measured.level / 10)) as noise
from measured
inner join series using (series_id)
