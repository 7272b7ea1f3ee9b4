{% do qingxi.as_working('water', 'table') %}

-- A spreadsheet drops leading zeros, so 15 may be 15:00 or 00:15. The other clocks of the file tell.
with clocks as (

    select file_id, {{ qingxi.regex_extract('time_text', qingxi.water_bare_clock_pattern()) }} as clock
    from {{ ref('water_reading_cells') }}
    where file_id in (select file_id from {{ ref('water_reading_columns') }} where clock_positions is not null)

)

select
    file_id,
    case
        when max(length(clock)) >= 5 then 6
        when bool_or(clock like '0___') then 4
        when max(cast(clock as integer)) <= 24 then 2
    end as clock_width
from clocks
group by file_id
