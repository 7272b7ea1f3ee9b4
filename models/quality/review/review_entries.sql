{% do qingxi.as_working('review') %}

select part_id, file_id, line, rule, null as field, null as old_value, null as new_value, null as raw
from {{ ref('review_decision_rows') }}
where rule is not null
