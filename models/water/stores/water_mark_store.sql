{% do qingxi.as_store('water') %}

with findings as (

    select
        *,
        rule in ('sensor_spike', 'meter_rollback') as removes
    from {{ ref('water_series_findings') }}

),

marks as (

    select
        row_id,
        position,
        if(removes, rule, null) as rule,
        if(removes, null, rule) as flag
    from findings

    union all by name

    -- When a reading is removed, its copies go with it.
    select
        repeats.row_id,
        repeats.position,
        if(repeats.rule = 'water_duplicate', coalesce(findings.rule, repeats.rule), repeats.rule) as rule,
        if(repeats.rule is null and repeats.is_disputed, 'water_disputed', null) as flag
    from {{ ref('water_reading_repeats') }} as repeats
    left join findings
        on repeats.series_id = findings.series_id
        and {{ qingxi.epoch_seconds('repeats.instant') }} = findings.second
        and findings.removes

    union all by name

    select row_id, position, series_id, instant, 'reading_repeated_hour' as flag
    from {{ ref('water_readings_timed') }}
    where is_repeated_hour

    union all by name

    select row_id, position, series_id, instant, value, rule as flag
    from {{ ref('water_gap_fills') }}
    where rule = 'gap_filled'

),

by_cell as (

    select
        row_id,
        position,
        max(rule) as rule,
        string_agg(flag, ',') as marks,
        max(series_id) as series_id,
        max(instant) as instant,
        max(value) as value
    from marks
    group by all

    union all by name

    select * rename (rule as marks) from {{ ref('water_gap_fills') }}
    where rule = 'gap_inserted'

)

select
    {{ qingxi.water_part('water_readings') }} as part_id,
    *
from by_cell
