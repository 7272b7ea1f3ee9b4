{% do qingxi.as_working(none, 'table') %}

with tables as (
    select part_id, 'table ' || kind as owner from {{ ref('intake_tables') }}
    where is_due
),

-- A domain with parts of its own names those that it made, and those that it retires.
of_domains as (
    select *
    from {{ qingxi.union_of('parts', {'part_id': 'bigint', 'owner': 'string', 'is_retired': 'boolean'}) }} as listed
)

select part_id, 'file' as owner from {{ ref('intake_files') }}
union all
select {{ qingxi.part_id('build') }}, 'build'
union all
select part_id, owner from tables
union all
select part_id, owner from of_domains
where not is_retired
union all
select part_id, owner
from {{ ref('parts_before') }}
where
    owner not in ('file', 'build')
    and owner not in (select owner from tables)
    and part_id not in (
        select part_id from of_domains
        where is_retired
    )
