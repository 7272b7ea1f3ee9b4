{% do qingxi.as_working('water', 'table') %}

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
            and epoch_us(repeats.instant) // 1000000 = findings.second
            and findings.removes

    union all by name

    select
        row_id,
        position,
        if(rule = 'gap_filled', rule, null) as flag,
        if(rule = 'gap_filled', value, null) as filled_value,
        if(rule = 'gap_inserted', { 'label_id': label_id, 'instant': instant, 'value': value }, null) as inserted
    from {{ ref('water_gap_fills') }}

)

select
    row_id,
    position,
    max(rule) as rule,
    string_agg(flag, ',') as flags,
    max(filled_value) as filled_value,
    list(inserted) filter (inserted is not null) as inserted
from marks
group by all
