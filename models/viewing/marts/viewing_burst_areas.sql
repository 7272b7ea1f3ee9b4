{% do qingxi.as_working('viewing', qingxi.read_often()) %}

-- A burst is looked for in the whole feed, and in each province, prefecture and county, or unresolved region.
with places as (
    select distinct platform, feed, region_code, region_name from {{ ref('viewing_scope_labels') }}
),

numbered as (
    select *, cast(row_number() over (order by feed, region_code, region_name) as int) as place_no from places
),

depths as (
    select {{ qingxi.each_of(qingxi.integers_between(0, 3)) }} as depth
)

select
    numbered.*,
    depths.depth,
    case
        when depths.depth = 0 then ''
        else coalesce(left(numbered.region_code, 2 * depths.depth), concat('?', numbered.region_name))
    end as area
from numbered
cross join depths
where
    depths.depth = 0
    or substr(numbered.region_code, 2 * depths.depth - 1, 2) <> '00'
    or depths.depth = 3 and numbered.region_code is null and numbered.region_name is not null
