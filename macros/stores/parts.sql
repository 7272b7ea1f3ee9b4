{#- A part is a set of stored rows that is published and retired as one. Its id is its build's id times this, plus
    a number: a file's id, or one from a block below. A row's id is its file's id times this, plus its line. -#}
{% macro id_base() %}10000000000{% endmacro %}


{% macro part_id(block, number=0) -%}
    {%- set blocks = {'build': 0, 'tables': 1, 'viewing_labels': 2, 'viewing_outcomes': 3, 'viewing_bursts': 4} -%}
    (
        (select max(build_id) from {{ source('qingxi', 'builds') }}) * {{ qingxi.id_base() }}
        + cast({{ blocks[block] }} as bigint) * 1000000000 + {{ number }}
    )
{%- endmacro %}


{% macro is_of_this_build(part_id) %}{{ part_id }} >= {{ qingxi.part_id('build') }}{% endmacro %}


{% macro live_parts(commits=none) -%}
    (select part_id from {{ commits or ref('commits') }} group by part_id having not bool_or(is_retired))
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
