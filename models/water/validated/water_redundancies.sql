{% do qingxi.as_working('water') %}

-- Clause 7.1 c. Correlating every pair would take quadratic time. Series that copy each other have the
-- same trend each week, so each is tried only against those nearest in trend.
with readings as not materialized (

    select series_id, instant, value
    from {{ ref('water_readings_timed') }}
    where rule is null and qualifier is null

),

weeks as (

    select
        series_id,
        epoch_ms(instant) // 604800000 as week,
        corr(value, epoch_ms(instant) % 604800000) as trend
    from readings
    where
        series_id in (
            select series_id from {{ ref('water_labels') }}
            where type = 'gauge'
        )
    group by all
    having count(*) >= 5 and isfinite(trend)

),

votes as (

    select
        series_id,
        count(*) over (partition by series_id) as week_count,
        lag(series_id) over (partition by week order by round(trend, 9), series_id) as neighbour_id,
        abs(trend - lag(trend) over (partition by week order by round(trend, 9), series_id)) as distance
    from weeks

),

twins as (

    select
        greatest(series_id, neighbour_id) as series_id,
        least(series_id, neighbour_id) as twin_id
    from votes
    where distance < 0.01
    group by all
    having count(*) >= min(week_count) / 2

),

distinct_readings as (

    select series_id, instant, max(value) as value
    from readings
    where series_id in (select unnest([series_id, twin_id]) from twins)
    group by all

),

-- Ranks, because one burst that two series share would otherwise outweigh everything else.
ranked as (

    select
        twins.series_id,
        twins.twin_id,
        rank() over (partition by twins.series_id, twins.twin_id order by own.value) as own_rank,
        rank() over (partition by twins.series_id, twins.twin_id order by other.value) as other_rank
    from twins
    inner join distinct_readings as own on twins.series_id = own.series_id
    inner join distinct_readings as other on twins.twin_id = other.series_id and own.instant = other.instant

)

select
    series_id,
    twin_id,
    count(*) as shared_readings,
    round(corr(own_rank, other_rank), 6) as correlation
from ranked
group by all
having
    shared_readings >= 24
    and correlation between {{ qingxi.setting('water_redundant_correlation') }} and 1
