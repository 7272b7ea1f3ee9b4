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
    and instant is not null
    and coalesce(rule, '') not in ('water_duplicate', 'reading_no_key', 'reading_time_impossible')
