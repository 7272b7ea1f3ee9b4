{% do qingxi.as_working('viewing') %}

-- A build's labels last as long as any file that it cleaned.
with label_builds as (
    select distinct {{ qingxi.quotient('part_id', qingxi.id_base()) }} as build_id from {{ ref('viewing_files') }}
),

label_parts as (
    select {{ qingxi.part_id('viewing_labels') }} as part_id
    union all
    select part_id from {{ ref('parts_before') }} where owner = 'viewing labels'
),

marked as (
    select part_id, {{ qingxi.quotient('part_id', qingxi.id_base()) }} in (select build_id from label_builds) as is_used
    from label_parts
)

select part_id, owner, false as is_retired
from {{ ref('viewing_part_store') }}
where owner <> 'file' and {{ qingxi.is_of_this_build('part_id') }}
union all
select part_id, owner, true from {{ ref('viewing_scope_parts') }} where owner not in ('file', 'dirty')
union all
select part_id, 'viewing labels', not is_used from marked where not is_used or {{ qingxi.is_of_this_build('part_id') }}
