{% do qingxi.as_working('review') %}

select part_id, file_id, count(*) as rows_kept, 0 as rows_merged, 1 as units_per_row
from {{ ref('review_decision_rows') }}
where rule is null
group by part_id, file_id
