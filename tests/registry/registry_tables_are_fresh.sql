{% set limits = {} %}
{% for kind in (qingxi.registry_tables() if qingxi.runs('registry') else []) %}
{% set days = qingxi.table_check(qingxi.declared_table(kind), 'max_age_days') %}
{% if days is number %}{% do limits.update({kind: days}) %}{% endif %}
{% endfor %}
{{ config(enabled=limits | length > 0, severity='warn') }}

-- 8.7.2 f: a row for each stale table. It only warns, since holding back a build would make nothing fresher.
with latest as (
    select * from {{ qingxi.no_rows({'kind': 'string', 'max_age_days': 'int', 'latest_on': 'date'}) }} as none_yet
    {% for kind, days in limits.items() %}
    {% set newest = qingxi.declared_table(kind).newest %}
    union all
    select
        {{ qingxi.text_literal(kind) }} as kind,
        {{ days }} as max_age_days,
        {% if newest and newest.type in ('date', 'timestamp') %}
        (select max({{ newest.stored }}) from {{ ref('registry_' ~ kind ~ '_store') }} where part_id in (
            select part_id from {{ ref('parts_after') }}
        ))::date as latest_on
        {% else %}
        (select max(loaded_at) from {{ ref('intake_files') }} where kind = '{{ kind }}')::date as latest_on
        {% endif %}
    {% endfor %}
)

select *
from latest
where latest_on is null or latest_on < {{ qingxi.local_today() }} - max_age_days
