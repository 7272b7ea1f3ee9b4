{% do qingxi.as_working('water') %}

-- Tukey's far fences, for each hour of the day. An hour with few readings borrows the spread of the whole day.
with hours as (

    select
        series_id,
        second // 3600 % 24 as hour,
        count(value) as reading_count,
        quantile_disc(value, [0.25, 0.5, 0.75]) as quartiles
    from {{ ref('water_steps') }}
    group by all

),

chosen as (

    select
        series_id,
        hour,
        if(
            reading_count >= 8, quartiles, quantile_disc(quartiles[2], [0.25, 0.5, 0.75]) over (partition by series_id)
        ) as quartiles
    from hours

)

select
    chosen.series_id,
    chosen.hour,
    norms.noise,
    norms.usual_seconds,
    quartiles[1] - 3 * greatest(quartiles[3] - quartiles[1], norms.noise) as usual_min,
    quartiles[3] + 3 * greatest(quartiles[3] - quartiles[1], norms.noise) as usual_max
from chosen
inner join {{ ref('water_series_norms') }} as norms on chosen.series_id = norms.series_id
where norms.type = 'gauge' and norms.reading_count >= 12
