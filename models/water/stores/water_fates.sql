{% do qingxi.as_working('water') %}

with kept as (

    select
        row_id // {{ qingxi.id_base() }} as file_id,
        count(*) as rows_kept
    from {{ qingxi.water_new_cells() }}
    where rule is null and marks is distinct from 'gap_inserted'
    group by all

    union all

    select file_id, count(*) as rows_kept
    from {{ ref('water_outcomes') }}
    where rule is null
    group by all

),

widths as (

    select file_id, count(*) as cell_count
    from {{ ref('water_reading_columns') }}
    group by file_id

)

select
    files.part_id,
    files.file_id,
    coalesce(kept.rows_kept, 0) as rows_kept,
    0 as rows_merged,
    coalesce(widths.cell_count, 1) as units_per_row
from {{ ref('water_files') }} as files
left join kept on files.file_id = kept.file_id
left join widths on files.file_id = widths.file_id
