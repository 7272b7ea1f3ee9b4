{% do qingxi.as_working('water', 'table') %}
-- depends_on: {{ ref('water_split_headers') }}

{#- From 单位： to the end of its line, with an exception before it and notes under it; or from a unit in brackets. #}
{%- set statement = '(?:除.+外[, ]*|\\S+除外, *)?[单單]位 *(?:\\([^)]*\\) *)?(?::|均?为).*(?:\\n[ "]*[(注].*)*'
    ~ '|\\([A-Za-zµμ万毫微][^() ,]*[),](?:.*除.*)?' %}

-- The value column of a long file may name the unit, as in 流量(L/s). The headers of a wide file are read as labels.
with value_columns as (

    select
        *,
        if(header_names is null, {{ qingxi.header_note(qingxi.half_width('trim(header)')) }}, null) as note,
        {{ qingxi.water_unit_key('note') }} as note_key
    from {{ ref('water_value_columns') }}

),

titles as (

    select
        file_id,
        {{ qingxi.title_of('files') }} as title,
        {{ qingxi.regex_extract_all(qingxi.half_width('title'), statement) }} as statements
    from {{ ref('intake_files') }} as files
    where kind = 'water_readings' and is_due

)

select
    value_columns.file_id,
    cast(if(value_columns.header_names is null, 0, value_columns.position) as smallint) as position,
    if(value_columns.header_names is null, null, value_columns.header) as header,
    value_columns.header_names,
    coalesce(
        if({{ qingxi.water_is_unit('note_key') }}, value_columns.note, null),
        units_rows.unit,
        '{{ qingxi.water_title_mark() }}' || nullif(array_to_string(titles.statements, ';'), '')
    ) as header_unit,
    units_rows.line as units_line,
    value_columns.clock_positions,
    value_columns.unit_position
from value_columns
left join titles using (file_id)
left join {{ ref('water_units_rows') }} as units_rows using (file_id, position)
