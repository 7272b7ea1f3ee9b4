{#- A part is a set of stored rows that is published and retired as one. Its id is its build's id times this, plus
    a number: a file's id, or one from a block below. A row's id is its file's id times this, plus its line. -#}
{% macro id_base() %}10000000000{% endmacro %}


{% macro part_id(block, number=0) -%}
    {%- set blocks = {'build': 0, 'tables': 1, 'viewing_labels': 2, 'viewing_outcomes': 3, 'viewing_bursts': 4} -%}
    (cast({{ qingxi.build_id() * (qingxi.id_base() | int) + blocks[block] * 1000000000 }} as bigint) + {{ number }})
{%- endmacro %}


{#- A literal, because the planner skips old row groups and picks the right join sides only when it can see the value. -#}
{% macro build_id() %}
    {%- set builds = source('qingxi', 'builds') -%}
    {%- if not qingxi.built('intake_deliveries') %}{{ return(0) }}{% endif -%}
    {{ return(run_query('select coalesce(max(build_id), 0) from ' ~ builds).rows[0][0] | int) }}
{% endmacro %}


{% macro is_of_this_build(part_id) %}{{ part_id }} >= {{ qingxi.part_id('build') }}{% endmacro %}


{% macro live_parts(commits=none) -%}
    (select part_id from {{ commits or ref('qingxi', 'commits') }} group by part_id having not bool_or(is_retired))
{%- endmacro %}


{% macro in_force(store) -%}
    (select * from {{ ref(store) }} where part_id in {{ qingxi.live_parts() }})
{%- endmacro %}


{#- A model's relation as it stands, or none. Unlike ref, this lets a build read what the last one stored. -#}
{% macro built(name) %}
    {%- if not execute %}{{ return(none) }}{% endif -%}
    {#- The models of a domain that is off are not in the graph; those worth reading sit beside commits. -#}
    {%- set node = graph.nodes.get('model.qingxi.' ~ name) -%}
    {%- set place = node or graph.nodes['model.qingxi.commits'] -%}
    {{ return(adapter.get_relation(place.database, place.schema, node.alias if node else name)) }}
{% endmacro %}


{#- What a store held after the last good build. `columns` maps names to types. -#}
{% macro stored_before(name, columns) -%}
    {%- set store, parts = qingxi.built(name), ref('parts_before') -%}
    {%- if store -%}
        (select {{ columns | join(', ') }} from {{ store }} where part_id in (select part_id from {{ parts }}))
    {%- else -%}
        {{ qingxi.no_rows(columns) }}
    {%- endif -%}
{%- endmacro %}
