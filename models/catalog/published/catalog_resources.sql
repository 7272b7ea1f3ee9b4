{% do qingxi.as_published('catalog') %}

select * exclude (part_id, row_id, origin) from {{ ref('catalog_resource_store') }}
where part_id in {{ qingxi.live_parts() }}
