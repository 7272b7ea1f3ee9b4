{#- For each (key, moment) of `moments`, the latest `started` among the half-open `spans` of that key that cover it.

    Joining moments to spans would be quadratic, so this is an interval tree. A span is filed under the smallest
    aligned block of 2^n seconds that holds it, so it crosses that block's middle. Left of the middle it covers
    whatever follows its start; right of it, whatever precedes its end. Each is a running maximum. -#}
{% macro latest_covering(spans, moments, key) -%}
    (
        with filed as (
            select
                {{ key }},
                started,
                ended,
                cast(power(2, length(bin((started | ended) - (started & ended)))) as bigint) as block_size
            from {{ spans }}
        ),

        probes as (
            select sizes.{{ key }}, sizes.block_size, moments.moment, 2 * (moments.moment % sizes.block_size) < sizes.block_size as is_left
            from {{ moments }} as moments
            inner join (select distinct {{ key }}, block_size from filed) as sizes on moments.{{ key }} = sizes.{{ key }}
        ),

        sweeps as (
            select {{ key }}, block_size, started as inside, true as is_left, started as place, started, cast(null as bigint) as moment
            from filed
            union all
            select {{ key }}, block_size, started, false, 1 - ended, started, null from filed
            union all
            select {{ key }}, block_size, moment, is_left, case when is_left then moment else -moment end, null, moment from probes
        ),

        swept as (
            select
                {{ key }},
                moment,
                max(started) over (
                    partition by {{ key }}, block_size, inside - inside % block_size, is_left order by place
                ) as started
            from sweeps
        )

        select {{ key }}, moment, max(started) as started from swept where moment is not null group by {{ key }}, moment
    )
{%- endmacro %}
