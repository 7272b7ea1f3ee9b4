{# dbt parses, slowly, each model that reads an ephemeral one, and the registry's models are long. #}
{% do qingxi.as_working(none, 'table' if qingxi.runs('registry') else 'ephemeral') %}

with cells as (
    select file_id, {{ qingxi.numbered_rows('header', 'position', 'header') }}
    from {{ ref('intake_files') }}
),

mapped as (
    select file_id, position, min(field) as field from {{ ref('intake_mappings') }} group by all
)

select * from cells left join mapped using (file_id, position)
