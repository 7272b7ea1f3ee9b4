{% do qingxi.as_store('catalog') %}

{% set hottest_first = "(partition by site order by heat desc, action = 'add', progress desc nulls last, content"
    ~ ' rows unbounded preceding)' %}

-- Only high heat may use a site's last share of space.
with sites as (
    select
        site,
        capacity,
        cast(floor(capacity * {{ qingxi.setting('cache_fill_share') }}) as bigint) as everyday_capacity
    from {{ ref('catalog_sites') }}
),

copies as (
    select * from {{ ref('catalog_copies') }}
),

held as (
    select * from copies
    where action != 'delete'
),

-- Where a copy's size is unknown, so is the room that is left.
offers as (
    select sites.site, heat.* exclude (local_site), 'add' as action, 'distribute_' || heat.heat_level as rule
    from {{ ref('catalog_heat') }} as heat
    inner join sites on heat.heat_level != 'low' or heat.local_site = sites.site
    anti join copies on sites.site = copies.site and heat.content = copies.content
    where heat.is_cleared and heat.size <= sites.capacity
        and sites.site not in (
            select site from held
            where size is null
        )
),

contenders as (
    select *, sum(size) over {{ hottest_first }} <= capacity as is_admitted
    from (
        select * from held
        union all by name
        select * from offers
        where heat_level = 'high'
    ) as held_or_hot
    left join sites using (site)
),

-- From the hottest down, everything stays until the site is full. So nothing is evicted while something colder stays.
placed as (
    select
        *,
        coalesce(sum(size) over {{ hottest_first }} > if(heat_level = 'high', capacity, everyday_capacity), false)
            as is_evicted
    from contenders
    where action != 'add' or is_admitted
),

rooms as (
    select sites.*, coalesce(sum(placed.size), 0) as used
    from sites
    left join placed using (site)
    group by all
    having not coalesce(bool_or(placed.is_evicted), false)
),

-- Free room goes to what has not been placed, again from the hottest down.
fillers as (
    select *, null as progress, if(heat_level = 'high', capacity, everyday_capacity) - used as room
    from offers
    inner join rooms using (site)
    anti join placed using (site, content)
    where size <= room
),

plan as (
    select * replace (if(is_evicted, 'evict', action) as action, if(is_evicted, 'cache_evicted', rule) as rule)
    from placed
    union all by name
    select * from fillers
    qualify sum(size) over {{ hottest_first }} <= room
    union all by name
    select * from copies
    where action = 'delete'
)

select
    {{ qingxi.catalog_part() }} as part_id,
    site,
    resource_id,
    copy_id,
    url,
    infohash,
    action,
    rule,
    size as size_bytes,
    progress,
    heat,
    heat_level,
    is_cleared,
    source.*
from plan
