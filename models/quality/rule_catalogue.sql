{{ config(materialized='table', schema=none) }}

{% set columns = {
    'rule': 'string', 'standard': 'string', 'clause': 'string', 'step': 'string', 'action': 'string',
    'unreadable': 'boolean', 'description_en': 'string', 'description_zh': 'string',
    'remedy_en': 'string', 'remedy_zh': 'string',
} %}

with running as (
    select {{ qingxi.typed(columns) }} from {{ ref('intake_rules') }}
    union all
    select * from {{ qingxi.union_of('rules', columns) }} as of_domains
)

select * from running
{% if qingxi.built('rule_catalogue') %}
-- The history of a domain that is off in this build still needs its rules.
union all
select {{ qingxi.typed(columns) }} from {{ this }}
where rule not in (select rule from running)
{% endif %}
