{#- The records that a set of parts holds: rows that steps 6.3 to 6.5 left alone, and the pieces of the others.

    `search_key` is an expression of viewing_row_columns, and becomes a column. It is also a key of the join, so a
    filter on that column reaches both stores, and a query of one day does not hold all history's outcomes. -#}
{% macro viewing_spans(parts, search_key='true') -%}
    {%- set columns = qingxi.viewing_row_columns() | join(', ') -%}
    (
        select {{ columns }}, search_key, cast(null as string) as record_flags, cast(0 as bigint) as seconds_in
        from (select *, {{ search_key }} as search_key from {{ ref('viewing_row_store') }}) as stored
        left join (
            select row_id as changed_id, {{ search_key }} as changed_key
            from {{ ref('viewing_outcome_store') }}
            where part_id in {{ parts }}
        ) as outcomes on row_id = changed_id and search_key = changed_key
        {#- One `case`, because the planner takes each filter to keep a fifth. It would then hold the records
            in memory to join them to their labels, and not the other way round. #}
        where case when rule is null and changed_id is null then part_id in {{ parts }} end
        union all
        select {{ columns }}, {{ search_key }}, record_flags, seconds_in
        from {{ ref('viewing_piece_store') }}
        where part_id in {{ parts }}
    )
{%- endmacro %}
