{% do qingxi.as_working('water', 'table') %}

-- Tukey's far fences, for each hour of the day. An hour with few readings borrows the spread of the whole day.
with hours as (

    select
        series_id,
        second // 3600 % 24 as hour,
        count(value) as reading_count,
        quantile_disc(value, [0.25, 0.75]) as quartiles
    from {{ ref('water_series_readings') }}
    group by all

),

days as (

    select
        series_id,
        quantile_disc(value, [0.25, 0.75]) as quartiles
    from {{ ref('water_series_readings') }}
    where
        series_id in (
            select series_id from hours
            where reading_count < 8
        )
    group by series_id

),

chosen as (

    select
        series_id,
        hours.hour,
        if(hours.reading_count >= 8, hours.quartiles, days.quartiles) as quartiles
    from hours
    left join days using (series_id)

)

select
    chosen.series_id,
    chosen.hour,
    norms.noise,
    norms.usual_seconds,
    quartiles[1] - 3 * greatest(quartiles[2] - quartiles[1], norms.noise) as usual_min,
    quartiles[2] + 3 * greatest(quartiles[2] - quartiles[1], norms.noise) as usual_max
from chosen
inner join {{ ref('water_series_norms') }} as norms on chosen.series_id = norms.series_id
where norms.type = 'gauge' and norms.reading_count >= 12
