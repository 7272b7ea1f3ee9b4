{% do qingxi.as_working('registry') %}

with counts as (
    select
        file_id,
        count(*) filter (where fate is null) as rows_kept,
        count(*) filter (where fate = 'duplicate_merged') as rows_merged
    from {{ qingxi.registry_rows() }} as stored
    where {{ qingxi.is_of_this_build('table_part_id') }}
    group by file_id
)

select files.part_id, counts.*, 1 as units_per_row
from counts
inner join {{ ref('intake_files') }} as files using (file_id)
