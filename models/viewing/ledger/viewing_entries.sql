{% do qingxi.as_working('viewing') %}

-- Only rejections are written to the ledger. Merges and changes are read from the stores, in viewing_derived_entries.
with rejected as (
    select part_id, row_id, rule from {{ ref('viewing_row_store') }} where rule is not null
    union all
    select part_id, row_id, rule
    from {{ ref('viewing_outcome_store') }}
    where rule not in (select rule from {{ ref('rule_catalogue') }} where action = 'merge')
    union all
    select part_id, file_id * {{ qingxi.id_base() }} + line, fault
    from {{ ref('viewing_lookup_rows') }}
    where fault is not null
)

select
    part_id,
    {{ qingxi.quotient('row_id', qingxi.id_base()) }} as file_id,
    row_id % {{ qingxi.id_base() }} as line,
    rule,
    null as field,
    null as old_value,
    null as new_value,
    null as raw
from rejected
where {{ qingxi.is_of_this_build('part_id') }}
