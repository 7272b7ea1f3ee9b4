{% do qingxi.as_working('viewing') %}

-- 6.2.2: these rows stay, but a file that is mostly such rows counts as unreadable.
with unknown as (
    select label_id
    from {{ ref('viewing_label_store') }}
    where behavior is null and not is_off and {{ qingxi.is_of_this_build('part_id') }}
)

select
    {{ qingxi.quotient('stored.row_id', qingxi.id_base()) }} as file_id,
    'behavior_unknown' as rule,
    count(*) as row_count
from {{ ref('viewing_row_store') }} as stored
inner join unknown on stored.label_id = unknown.label_id
where stored.rule is null
group by 1
