{% do qingxi.as_working('water') %}

-- The line under the header gives units if it has one where a value belongs, and holds no time or number.
with judged as (

    select
        cells.*,
        regexp_matches(cell_key, '\d{4}|\d[-/:月]\d|^[-<>]?[\d.,]+$') as has_figures,
        value_columns.position is not null as is_value
    from {{ ref('water_cells_near_header') }} as cells
    left join {{ ref('water_value_columns') }} as value_columns using (file_id, position)
    where cells.is_under

)

select file_id, line, position, text as unit
from judged
qualify
    bool_or(is_unit and is_value) over (partition by file_id)
    and bool_or(has_figures and not is_unit) over (partition by file_id) is not true
