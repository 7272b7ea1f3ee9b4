{% do qingxi.as_working('catalog', 'table') %}

with reports as (
    select * from {{ ref('catalog_reports') }}
    where kind in ('popularity', 'cache_contents') and rule is null
),

resources as not materialized (
    select * from {{ ref('catalog_resource_store') }}
    where part_id = {{ qingxi.catalog_part() }}
),

addresses as (
    select row_id, unnest(list_concat(address_keys, other_keys)) as address_key
    from {{ ref('catalog_resource_records') }}
    where known_row_id is null
),

by_address as (
    select reported.row_id, min(resources.resource_id) as resource_id
    from (select row_id, unnest(address_keys) as address_key from reports) as reported
    inner join addresses using (address_key)
    inner join resources on addresses.row_id = resources.row_id
    group by reported.row_id
),

spellings as (
    select site_key, coalesce(min(sites.site), min(reports.site)) as site
    from reports
    left join {{ ref('catalog_sites') }} as sites using (site_key)
    group by site_key
),

named as (
    select
        reports.* replace (coalesce(by_address.resource_id, reports.resource_id) as resource_id, spellings.site as site)
    from reports
    left join by_address using (row_id)
    left join spellings using (site_key)
)

select
    named.* replace (resources.resource_id as resource_id),
    coalesce(named.resource_id, named.address_keys[1], cast(named.row_id as text)) as content,
    resources.size_bytes as resource_size,
    resources.status = 'approved' and coalesce(resources.title_status, 'approved') = 'approved' as is_cleared,
    coalesce(resources.status in ('blocked', 'dead') or resources.title_status = 'blocked', false) as is_withdrawn
from named
left join resources using (resource_id)
