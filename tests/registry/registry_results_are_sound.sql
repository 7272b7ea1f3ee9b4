{% set is_on = qingxi.runs('registry') %}
{{ config(enabled=is_on) }}

-- 8.7.1: keys, codes, formats, garbled text and counts, in one pass over each table. A failure publishes nothing.
with problems as (
    {% for kind in qingxi.registry_tables() if is_on %}
    {% set table = qingxi.declared_table(kind) %}
    {% set min_rows, max_swing = qingxi.table_check(table, 'min_rows'), qingxi.table_check(table, 'max_swing') %}
    {{ 'union all' if not loop.first }}
    select
        {{ qingxi.text_literal(kind | string) }} as kind,
        unnest([
            cast(null as varchar)
            {% for what, faults in qingxi.result_checks(table) %}
            , {{ qingxi.text_literal(what) }} || ' in ' || nullif({{ faults }}, 0) || ' records'
            {% endfor %}
            {% if min_rows is number %}
            , case when count(*) < {{ min_rows }} then count(*) || ' records are fewer than min_rows' end
            {% endif %}
            {% if max_swing is number %}
            {% set before = '(select nullif(count(*), 0) from ' ~ qingxi.earlier_records(kind) ~ ')' %}
            , case
                when abs(count(*) / {{ before }} - 1) > {{ max_swing }}
                    then 'the change from ' || {{ before }} || ' to ' || count(*) || ' records is past max_swing'
            end
            {% endif %}
        ]) as problem
    from {{ qingxi.new_records(kind) }} as records
    {% endfor %}
),

messages as (
    select string_agg('Table ' || kind || ': ' || problem || '.', ' ' order by kind, problem) as message
    from problems
    where kind in (select kind from {{ ref('intake_tables') }} where is_due)
)

select message from messages where case when message is not null then {{ qingxi.fail('message') }} is null end
