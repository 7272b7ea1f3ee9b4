{% do qingxi.as_store() %}

with files as (
    select * from {{ ref('intake_files') }}
    where is_due
),

left_out as (
    select *
    from {{ qingxi.union_of('left_out', {'part_id': 'bigint', 'left_out_from': 'bigint', 'left_out_to': 'bigint'}) }}
)

select
    {{ qingxi.all_but('files', 'wanted') }},
    left_out.left_out_from,
    left_out.left_out_to
from files
left join left_out on files.part_id = left_out.part_id
