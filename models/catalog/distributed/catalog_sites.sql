{% do qingxi.as_working('catalog') %}

-- A site listed twice has the smaller capacity.
select site_key, min(site) as site, min(capacity) as capacity
from {{ ref('catalog_lists') }}
where kind = 'cache_sites' and rule is null
group by site_key
