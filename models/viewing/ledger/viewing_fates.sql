{% do qingxi.as_working('viewing') %}

-- A valid row counts as kept with its file. An outcome takes that back, and a first piece gives it again.
with later as (
    select
        part_id,
        row_id,
        -1 as kept,
        case when rule in (select rule from {{ ref('rule_catalogue') }} where action = 'merge') then 1 else 0 end
            as merged
    from {{ ref('viewing_outcome_store') }}
    union all
    select part_id, row_id, 1 as kept, 0 as merged from {{ ref('viewing_piece_store') }} where seconds_in = 0
),

counts as (
    select part_id, file_id, row_count as kept, 0 as merged from {{ ref('viewing_file_days') }} where rule is null
    union all
    select part_id, file_id, 1 as kept, 0 as merged from {{ ref('viewing_lookup_rows') }} where fault is null
    union all
    select part_id, {{ qingxi.quotient('row_id', qingxi.id_base()) }} as file_id, kept, merged
    from later
    where {{ qingxi.is_of_this_build('part_id') }}
)

select part_id, file_id, sum(kept) as rows_kept, sum(merged) as rows_merged, 1 as units_per_row
from counts
group by part_id, file_id
