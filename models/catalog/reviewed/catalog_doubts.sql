{% do qingxi.as_working('catalog', 'table') %}

{%- set needs = {'film': ['directors', 'actors'], 'series': ['directors', 'actors'], 'animation': ['author'],
    'variety': ['tv_host', 'tv_name']} %}

with titles as not materialized (
    select * from {{ ref('catalog_title_records') }}
),

resources as not materialized (
    select * from {{ ref('catalog_resource_records') }}
),

doubts as (
    select row_id, 'catalog_keyword' as rule, keyword as detail from {{ ref('catalog_keyword_hits') }}
    {%- for category, fields in needs.items() %}
    {%- for field in fields %}
    union all
    select row_id, 'title_incomplete', '{{ field }}' from titles
    where category = '{{ category }}' and {{ field }} is null and not is_portal
    {%- endfor %}
    {%- endfor %}
    union all
    select row_id, 'title_rerelease', cast(earlier_year as text) from titles
    where earlier_year is not null
    union all
    select row_id, 'title_ambiguous', null from titles
    where is_ambiguous
    union all
    select row_id, 'resource_private_address', null
    from resources
    inner join {{ ref('catalog_link_health') }} as health using (url_key)
    where health.is_private and not resources.is_portal
),

approvals as (
    select row_id, approved_reasons from titles
    where len(approved_reasons) > 0
    union all
    select row_id, approved_reasons from resources
    where len(approved_reasons) > 0
)

select doubts.*, not coalesce({{ qingxi.is_approved('rule', 'detail') }}, false) as is_open
from doubts
left join approvals using (row_id)
