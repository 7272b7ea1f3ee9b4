{% do qingxi.as_working('catalog') %}

with kept as (
    select row_id from {{ ref('catalog_title_store') }}
    where part_id = {{ qingxi.catalog_part() }}
    union all
    select row_id from {{ ref('catalog_resource_store') }}
    where part_id = {{ qingxi.catalog_part() }}
    union all
    select row_id from {{ ref('catalog_lists') }}
    where rule is null
    union all
    select row_id from {{ ref('catalog_reports') }}
    where rule is null
)

select files.part_id, files.file_id, count(*) as rows_kept, 0 as rows_merged, 1 as units_per_row
from kept
inner join {{ ref('intake_files') }} as files on kept.row_id // {{ qingxi.id_base() }} = files.file_id
group by files.part_id, files.file_id
