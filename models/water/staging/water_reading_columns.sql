{% do qingxi.as_working('water', 'table') %}

-- The value column of a long file may name the unit, as in 流量(L/s). The headers of a wide file are read as labels.
with value_columns as (

    select
        *,
        if(header_names is null, {{ qingxi.header_note(qingxi.half_width('trim(header)')) }}, null) as note,
        {{ qingxi.water_unit_key('note') }} as note_key
    from {{ ref('water_value_columns') }}

)

select
    value_columns.file_id,
    cast(if(value_columns.header_names is null, 0, value_columns.position) as smallint) as position,
    if(value_columns.header_names is null, null, value_columns.header) as header,
    value_columns.header_names,
    coalesce(if({{ qingxi.water_is_unit('note_key') }}, value_columns.note, null), units_rows.unit) as header_unit,
    units_rows.line as units_line,
    value_columns.clock_positions
from value_columns
left join {{ ref('water_units_rows') }} as units_rows using (file_id, position)
