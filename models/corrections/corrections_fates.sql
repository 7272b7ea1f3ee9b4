{% do qingxi.as_working('corrections') %}

select part_id, file_id, count(*) as rows_kept, 0 as rows_merged, 1 as units_per_row
from {{ ref('correction_store') }}
where fault is null and {{ qingxi.is_of_this_build('part_id') }}
group by part_id, file_id
