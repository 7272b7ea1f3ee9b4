{% do qingxi.as_working('catalog', 'table') %}

with titles as not materialized (
    select * from {{ ref('catalog_title_records') }}
),

resources as not materialized (
    select * from {{ ref('catalog_resource_records') }}
),

records as not materialized (
    select row_id, notes, decision, approved_reasons, corrections, is_portal from titles
    union all
    select row_id, notes, decision, approved_reasons, corrections, is_portal from resources
)

select * from {{ qingxi.noted_entries('records', 'row_id') }}
union all
select * from {{ qingxi.review_entries('records', 'row_id') }}
union all
select row_id, 'review_blocked', 'decision', null, decision from records
where decision = 'reject'
union all
select row_id, 'catalog_portal', null, null, null from records
where is_portal
union all
select row_id, rule, null, detail, null from {{ ref('catalog_doubts') }}
union all
select row_id, 'resource_known', null, null, null from resources
where known_row_id is not null
union all
select resources.row_id, bindings.rule, 'name', name, null
from resources
inner join {{ ref('catalog_bindings') }} as bindings using (name)
where bindings.rule is not null
union all
select resources.row_id, 'resource_dead', 'url', resources.url, null
from resources
inner join {{ ref('catalog_link_health') }} as health using (url_key)
where health.is_dead and not resources.is_portal
