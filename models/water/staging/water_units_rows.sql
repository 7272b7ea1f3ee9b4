{% do qingxi.as_working('water') %}

with first_rows as (

    select
        file_id,
        separator,
        list_filter(head_lines, lambda line: line > header_line)[1] as line,
        head_texts[list_position(head_lines, line)] as text
    from {{ ref('intake_files') }}
    where kind = 'water_readings' and is_due

),

cells as (

    select file_id, line, {{ qingxi.numbered_rows('cells', 'position', 'cell') }}
    from (select *, {{ qingxi.split_line('text', 'separator') }} as cells from first_rows)

),

tidied as (

    select
        *,
        {{ qingxi.regex_replace(qingxi.water_text('cell'), '^[(\\[](.*)[)\\]]$', '$1') }} as unit,
        {{ qingxi.water_unit_key('unit') }} as cell_key
    from cells

),

-- The line under the header gives units if it has one where a value belongs, and holds no time or number.
judged as (

    select
        tidied.*,
        {{ qingxi.water_is_unit('cell_key') }} as is_unit,
        regexp_matches(cell_key, '\d{4}|\d[-/:月]\d|^[-<>]?[\d.,]+$') as has_figures,
        value_columns.position is not null as is_value
    from tidied
    left join {{ ref('water_value_columns') }} as value_columns using (file_id, position)

)

select file_id, line, position, unit
from judged
qualify
    bool_or(is_unit and is_value) over (partition by file_id)
    and bool_or(has_figures and not is_unit) over (partition by file_id) is not true
