{% do qingxi.as_working('water', 'table') %}

with lines as (

    select file_id, separator, header_line, unnest(head_lines) as line, unnest(head_texts) as text
    from {{ ref('intake_files') }}
    where starts_with(kind, 'water_') and is_due

),

near as (

    select file_id, line, line > header_line as is_under, {{ qingxi.split_line('text', 'separator') }} as cells
    from lines
    where line <> header_line
    qualify line < header_line or line = min(line) over (partition by file_id, line > header_line)

),

cells as (

    select file_id, line, is_under, {{ qingxi.numbered_rows('cells', 'position', 'cell') }} from near

),

tidied as (

    select
        * exclude (cell),
        {{ qingxi.regex_replace(qingxi.water_text('cell'), '^[(\\[](.*)[)\\]]$', '$1') }} as text,
        {{ qingxi.water_unit_key('text') }} as cell_key
    from cells

)

select *, {{ qingxi.water_is_unit('cell_key') }} as is_unit from tidied
