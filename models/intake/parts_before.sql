{% do qingxi.as_working(none, 'table') %}
-- depends_on: {{ ref('intake_deliveries') }}

{% set commits = qingxi.built('commits') %}

with published as (
    {% if commits %}
    select part_id, owner from {{ commits }}
    where part_id in {{ qingxi.live_parts(commits) }}
    {% else %}
    select * from {{ qingxi.no_rows({'part_id': 'bigint', 'owner': 'string'}) }} as none_yet
    {% endif %}
)

-- The first real feed starts from nothing, so that no sample row outlives it.
select * from published
where not (select max_by(drops_samples, build_id) from {{ source('qingxi', 'builds') }})
