{% do qingxi.as_working('corrections') %}

{% set fields = qingxi.corrections_kinds().corrections.fields %}

-- Sheets are read straight from the archive: staged_rows would apply corrections to them.
with positions as (
    select
        {% for field in fields %}
        any_value(position) filter (where field = '{{ field }}') as {{ field }}_position,
        any_value(constant) filter (where field = '{{ field }}') as {{ field }}_constant,
        {% endfor %}
        file_id
    from {{ ref('intake_mappings') }}
    group by file_id
),

sheets as (
    select files.*, positions.* exclude (file_id), builds.operator
    from {{ ref('intake_files') }} as files
    inner join positions on files.file_id = positions.file_id
    left join {{ source('qingxi', 'builds') }} as builds on files.loaded_by_build = builds.build_id
    where files.kind = 'corrections'
),

split as (
    select sheets.*, lines.line, lines.text, lines.fault, {{ qingxi.split_line('lines.text', 'separator') }} as cells
    from {{ source('qingxi', 'archive') }} as lines
    inner join sheets on lines.file_id = sheets.file_id
    where lines.line > sheets.header_line
),

tidied as (
    select * replace (list_transform(cells, lambda cell: {{ qingxi.sheet_text('cell') }}) as cells) from split
)

select
    part_id,
    file_id,
    line,
    source_file as sheet_name,
    loaded_by_build,
    operator,
    list_transform(header, lambda name: lower({{ qingxi.sheet_text('name') }})) as names,
    cells,
    {% for field in fields %}
    coalesce({{ field }}_constant, nullif(cells[{{ field }}_position], '')) as {{ field }},
    {% endfor %}
    case
        when fault is not null then fault
        when cells is null then 'line_unsplittable'
        when text = header_text then 'repeated_header'
        when array_to_string(cells[width + 1:], '') <> '' then 'fields_misaligned'
    end as fault
from tidied
