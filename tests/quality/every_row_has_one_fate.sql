-- For each file in the warehouse: rows read = kept + merged + rejected, and the catalogue knows every rule.
select
    file_id,
    sum(case when fate = 'read' then row_count else 0 end) as rows_read,
    sum(case when fate in ('kept', 'merged', 'rejected') then row_count else 0 end) as rows_accounted_for,
    max(case when fate = 'unknown' then rule end) as unknown_rule
from {{ ref('count_store') }}
where part_id in (select part_id from {{ ref('parts_after') }})
group by file_id
having rows_read <> rows_accounted_for or unknown_rule is not null
