{% do qingxi.as_working('viewing') %}

select part_id, min(first_started) as left_out_from, max(last_ended) as left_out_to
from {{ ref('viewing_file_days') }}
where rule = 'outside_range'
group by part_id
