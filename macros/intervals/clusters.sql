{#- The greatest `value` among the rows up to `skipping` before this one. lag would miss a long, earlier span. -#}
{% macro furthest_before(value, partition, order, skipping=1) -%}
    max({{ value }}) over (
        partition by {{ partition }} order by {{ order }} rows between unbounded preceding and {{ skipping }} preceding
    )
{%- endmacro %}


{#- Adds `cluster_start` to each row: the start of the run of half-open spans, each overlapping an earlier one. -#}
{% macro clustered(relation, partition, started, ended) -%}
    (
        select
            *,
            max(case when {{ started }} < reached then null else {{ started }} end) over (
                partition by {{ partition }} order by {{ started }}
            ) as cluster_start
        from (
            select *, {{ qingxi.furthest_before(ended, partition, started) }} as reached from {{ relation }}
        ) as with_reach
    )
{%- endmacro %}
