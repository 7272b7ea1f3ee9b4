{% do qingxi.as_working('viewing', 'table') %}

-- viewing_interacting reads these rows again, because holding them while they are numbered would spill.
select platform_no, terminal_id, min(row_id) as terminal_no
from {{ ref('viewing_touching') }}
group by platform_no, terminal_id
