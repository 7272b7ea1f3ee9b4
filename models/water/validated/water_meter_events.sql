{% do qingxi.as_working('water') %}

-- Clause 7.2 b. A meter only counts up. If the count carries on as before, the one odd reading was wrong.
with readings as (

    select
        *,
        coalesce(
            after_1 >= before_1
            and before_1 >= coalesce(before_2, before_1)
            and (value < before_1 or (value > after_2 and value - after_1 > after_1 - before_1)),
            false
        ) as is_odd
    from {{ ref('water_steps') }}
    where
        series_id in (
            select series_id from {{ ref('water_labels') }}
            where type = 'counter'
        )

),

judged as (

    select
        row_id,
        position,
        series_id,
        second,
        lag(value) over (partition by series_id, is_odd order by second) as last_count,
        case
            when is_odd then 'meter_rollback'
            when value < last_count
                then coalesce({{ qingxi.water_meter_restart('last_count', 'value') }}, 'meter_reversed')
        end as rule
    from readings

)

select * exclude (last_count) from judged
where rule is not null
