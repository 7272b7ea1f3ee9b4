{% do qingxi.as_working('corrections') %}

with edited as (
    select targets.*, edits.changes, edits.new_text
    from {{ ref('corrections_targets') }} as targets
    left join {{ ref('corrections_edits') }} as edits on targets.file_id = edits.file_id and targets.line = edits.line
),

-- A sheet saved again speaks anew for the rows that it still lists, even to undo an edit.
-- Untouched rows of another sheet undo nothing, so several people can mend copies of one export.
resaved as (
    select *, file_id < max(file_id) over (partition by sheet_name, target_file_id, target_line, fault) as is_resaved
    from edited
),

ranked as (
    select
        *,
        row_number() over (
            partition by target_file_id, target_line
            order by changes is null asc, is_resaved asc, file_id desc, line desc
        ) as recency
    from resaved
)

select
    * exclude (corrected_by),
    coalesce(corrected_by, operator) as corrected_by,
    case
        when fault = 'correction_stale' then 'stale'
        when fault is not null then 'unreadable'
        when changes is null then 'unchanged'
        when is_resaved or recency > 1 then 'superseded'
        -- The row's domain is off in this build, and has not run since the sheet came.
        when {{ qingxi.quotient('target_part_id', qingxi.id_base()) }} < loaded_by_build then 'waiting'
        else 'applied'
    end as status
from ranked
