{% do qingxi.as_published('catalog') %}

select
    * exclude (part_id, row_id, is_cleared),
    list_filter([rule], lambda flag: flag is not null) as flags
from {{ ref('catalog_plan_store') }}
where part_id in {{ qingxi.live_parts() }} and action != 'add'
