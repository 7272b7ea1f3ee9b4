{% do qingxi.as_published('water', internal=true) %}

with flagged as (

    select *, unnest(flags) as flag from {{ qingxi.water_live_cells() }}
    where rule is null

)

select
    file_id,
    line,
    flag as rule,
    field,
    case
        when is_filled then null
        when flag = 'reading_converted' then printf('%.9g %s', value / factor, source_unit)
        else concat_ws(' ', qualifier, value)
    end as old_value,
    case
        when flag = 'gap_inserted' then concat(value, ' at ', measured_at)
        when flag in ('gap_filled', 'reading_converted') then concat_ws(' ', value, unit)
    end as new_value
from flagged
