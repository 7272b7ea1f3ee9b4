{% do qingxi.as_working('water') %}

-- Each row of a long file is one cell, at position 0.
select
    staged.file_id,
    staged.row_id,
    staged.feed,
    coalesce(staged.fault, if(staged.line = unpivoted.units_line, 'reading_units_row', null)) as fault,
    coalesce(unpivoted.position, cast(0 as smallint)) as position,
    if(unpivoted.header_names = 'station_id', unpivoted.header, staged.station_id) as station_text,
    if(unpivoted.header_names = 'indicator', unpivoted.header, staged.indicator) as indicator_text,
    unpivoted.header,
    case
        when unpivoted.header_unit is null and unpivoted.unit_position is null then staged.unit
        when {{ qingxi.water_text('staged.unit') }} is not null then staged.unit
        else coalesce({{ qingxi.water_text('staged.cells[unpivoted.unit_position]') }}, unpivoted.header_unit)
    end as unit_text,
    staged.sample_point as point_text,
    case
        when unpivoted.clock_positions is null then staged.measured_at
        else {{ qingxi.water_with_clock('staged.measured_at', 'list_select(staged.cells, unpivoted.clock_positions)') }}
    end as time_text,
    staged.updated_at as updated_text,
    if(unpivoted.position > 0, staged.cells[unpivoted.position], staged.value) as value_text
from {{ qingxi.staged_rows(['water_readings']) }} as staged
left join {{ ref('water_reading_columns') }} as unpivoted on staged.file_id = unpivoted.file_id
