{% do qingxi.as_published('catalog') %}

select
    site,
    resource_id,
    heat,
    heat_level,
    size_bytes,
    action,
    list_filter([rule], lambda flag: flag is not null) as flags,
    feed,
    source_file,
    source_line
from {{ ref('catalog_plan_store') }}
where part_id in {{ qingxi.live_parts() }} and is_cleared and action in ('add', 'keep', 'replace')
