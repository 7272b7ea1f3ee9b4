{% do qingxi.as_published('water') %}

select
    feed,
    station_id,
    sample_point,
    indicator,
    unit,
    measured_at,
    if(is_filled, null, value) as value_before,
    if(rule is null, value, null) as value_after,
    -- Flags that every reading of a series carries would only hide the findings.
    coalesce(
        rule,
        list_filter(
            flags, lambda name: name not in ('reading_converted', 'reading_unit_assumed', 'reading_indicator_unknown')
        )[1]
    ) as rule
from {{ qingxi.water_live_cells() }}
where
    value is not null
    and (rule is null or rule in (
        'reading_negative', 'reading_too_small', 'reading_too_large', 'reading_conflict', 'sensor_spike',
        'meter_rollback'
    ))
