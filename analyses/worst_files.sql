with causes as (
    select feed, source_file, file_hash, rule, count(*) as row_count
    from {{ ref('rejected_records') }}
    group by feed, source_file, file_hash, rule
)

select
    feed,
    source_file,
    sum(row_count) as rows_rejected,
    max_by(rule, row_count) as commonest_rule,
    max(row_count) as rows_of_that_rule
from causes
group by feed, source_file, file_hash
order by rows_rejected desc
