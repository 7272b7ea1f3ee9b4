{#- Working columns have two underscores in their names, which no declared column may have. -#}
{% macro staged_table(table) -%}
{%- set readers = table.columns | unique(true, 'field') | list -%}
{%- set amounts = table.columns | selectattr('type', 'eq', 'amount') | unique(true, 'field') | list -%}
(
    with files as (
        select
            file_id,
            loaded_by_build as feed__build,
            cast({{ qingxi.json_text('settings', 'authority') }} as bigint) as feed__authority,
            {{ qingxi.json_text('settings', 'time_format') }} as feed__time_format,
            {{ qingxi.json_text('settings', 'timezone') }} as feed__timezone
            {%- for column in amounts %},
            {{ qingxi.amount_unit(column) }} as {{ column.field }}__unit,
            {{ qingxi.column_beside(column, '(?:[单單]位|unit)$') }} as {{ column.field }}__unit_at,
            {{ qingxi.currency_position(column) }} as {{ column.field }}__currency_at
            {%- endfor %}
        from {{ ref('intake_files') }} as files
    ),

    delivered as (
        select
            *
            {%- for column in amounts %}{{ ' replace (' if loop.first }}
            {{ qingxi.amount_with_its_columns(column) }} as {{ column.raw }}{{ ')' if loop.last else ',' }}
            {%- endfor %}
        from {{ qingxi.reviewed_rows(table.kind, table.fields) }}
        inner join files using (file_id)
    ),

    screened as (
        select
            file_id, line, row_id, feed, item_id, decision, approved_reasons, corrections,
            feed__build, feed__authority, feed__time_format, feed__timezone,
            {%- for column in amounts %} {{ column.field }}__unit,{% endfor %}
            coalesce(fault, case when decision = 'reject' then 'review_rejected' end) as row__fate,
            '' as row__notes
            {%- for column in readers %},
            {{ column.raw }},
            {{ qingxi.is_plain(column) }} as {{ column.field }}__is_plain
            {%- endfor %}
        from delivered
    )

    select
        *
        {%- for column in readers %},
        {{ qingxi.tidy_text(column, column.raw, column.field ~ '__is_plain') }} as {{ column.text }}
        {%- endfor %}
    from screened
)
{%- endmacro %}


{% macro converted_rows(table, rows) -%}
{%- set lookups = [] -%}
{%- set numbers = table.columns | selectattr('type', 'in', ['amount', 'number', 'integer']) | list -%}
(
    select
        {{ rows }}.*
        {%- for column in table.columns %},
        {%- set lookup = qingxi.conversion_table(column, rows) %}
        {%- if lookup %}{% do lookups.append(lookup) %}{% endif %}
        {{ lookup.alias ~ '.value' if lookup else qingxi.settled_value(column) if column in numbers
            else qingxi.converted_value(column, column.text) }} as {{ column.value }}
        {%- if column.type == 'county' %},
        {{ lookup.alias }}.is_county as {{ column.name }}__is_county
        {%- endif %}
        {%- endfor %}
    from {{ rows }}
    {%- if numbers %}
    left join {{ qingxi.decimal_conventions(numbers, rows) }} using (file_id)
    {%- endif %}
    {%- for lookup in lookups %}
    left join {{ lookup.query }} as {{ lookup.alias }} on {{ lookup.matches }}
    {%- endfor %}
)
{%- endmacro %}


{#- Only the rows whose key repeats are sorted. The others pass straight through. -#}
{% macro merged_rows(table, rows) -%}
{%- set key = table.key | map(attribute='value') | join(', ') -%}
{%- set nothing_lent -%}
    null::varchar as row__lent_notes{% for field in table.fields %}, null::varchar as {{ field }}__source{% endfor %}
{%- endset -%}
{%- if not key -%}
(select *, {{ nothing_lent }} from {{ rows }})
{%- else -%}
(
    with repeated_keys as materialized (
        select hash({{ key }}) as key__hash from {{ rows }} where row__fate is null group by 1 having count(*) > 1
    ),

    repeated as (
        select *, {{ nothing_lent }} from {{ rows }}
        semi join repeated_keys on hash({{ key }}) = key__hash
        where row__fate is null
    ),

    identified as {{ qingxi.identified_rows(table, 'repeated') }},

    compared as {{ qingxi.best_values(table, 'identified') }}

    select *, {{ nothing_lent }} from {{ rows }}
    anti join repeated_keys on case when row__fate is null then hash({{ key }}) end = key__hash
    union all by name
    select columns(lambda name: not regexp_matches(name, '__(best|place|leading_name|is_disputed)$'))
    from {{ qingxi.with_findings('compared', qingxi.rule_merge(table)) }}
)
{%- endif -%}
{%- endmacro %}


{% macro identified_rows(table, rows) -%}
{%- if not table.identity -%}
(select * from {{ rows }})
{%- else -%}
{%- set key, name = table.key | map(attribute='value') | join(', '), table.identity.value -%}
(
    with leading_names as (
        select {{ key }}, {{ name }} as row__leading_name
        from {{ rows }}
        semi join (select {{ key }} from {{ rows }} group by all having min({{ name }}) <> max({{ name }})) using ({{ key }})
        where {{ name }} is not null
        qualify row_number() over (partition by {{ key }} order by {{ qingxi.precedence(table) }}) = 1
    ),

    named as (select * from {{ rows }} left join leading_names using ({{ key }}))

    select * from {{ qingxi.with_findings('named', qingxi.rule_identity(table)) }}
)
{%- endif -%}
{%- endmacro %}
