{% do qingxi.as_working('corrections') %}

with changes as (
    select target_part_id, target_file_id, target_line, old_text, unnest(changes, recursive := true)
    from {{ qingxi.applied_corrections() }} as applied
    where {{ qingxi.is_of_this_build('target_part_id') }}
)

select
    target_part_id as part_id,
    target_file_id as file_id,
    target_line as line,
    'value_corrected' as rule,
    field,
    old_value,
    new_value,
    old_text as raw
from changes

union all
select part_id, file_id, line, fault, null, null, null, null
from {{ ref('correction_store') }}
where fault is not null and {{ qingxi.is_of_this_build('part_id') }}
