{{ config(enabled=qingxi.runs('catalog')) }}

with titles as (
    select title_id, episodes from {{ ref('catalog_title_store') }}
    where part_id = {{ qingxi.catalog_part() }}
),

resources as not materialized (
    select resource_id, title_id, episode from {{ ref('catalog_resource_store') }}
    where part_id = {{ qingxi.catalog_part() }}
),

planned as (
    select site, sum(size_bytes) as size_bytes
    from {{ ref('catalog_plan_store') }}
    where part_id = {{ qingxi.catalog_part() }} and action in ('add', 'keep', 'replace')
    group by site
)

select 'two titles have one id' as fault, title_id as culprit from titles
group by title_id
having count(*) > 1
union all
select 'two resources have one id', resource_id from resources
group by resource_id
having count(*) > 1
union all
select 'a resource is bound to an episode that has no row', resources.resource_id
from resources
left join titles on split_part(resources.title_id, '-', 1) = titles.title_id
where resources.episode is not null and not coalesce(list_contains(titles.episodes, resources.episode), false)
union all
select 'a site is planned past its capacity', site
from planned
inner join {{ ref('catalog_sites') }} as sites using (site)
where planned.size_bytes > sites.capacity
