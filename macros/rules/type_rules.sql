{#- 8.6, Annex A: the types that are converted row by row. -#}
{% macro converted_value(column, text) -%}
    {%- if column.type == 'id_number' -%}
        {{ qingxi.id_number(text) }}
    {%- elif column.type == 'credit_code' -%}
        {{ qingxi.credit_code(text) }}
    {%- elif column.type == 'phone' -%}
        {{ qingxi.phone_number(text) }}
    {%- elif column.type == 'amount' -%}
        {{ qingxi.parse_amount(text, column.field ~ '__unit') }}
    {%- elif column.type == 'number' -%}
        {{ qingxi.parse_number(text) }}
    {%- elif column.type == 'integer' -%}
        case
            when regexp_full_match({{ text }}, '[-+]?\d+') then try_cast({{ text }} as bigint)
            else {% call(number) qingxi.let(qingxi.parse_number(text), '_number') -%}
                case when {{ number }} = trunc({{ number }}) and abs({{ number }}) < 1e15 then {{ number }}::bigint end
            {%- endcall %}
        end
    {%- elif column.type == 'time' -%}
        time '00:00' + to_seconds({{ qingxi.parse_clock(text) }})
    {%- elif column.type == 'timestamp' -%}
        {{ qingxi.parse_time(text, 'feed__time_format', 'feed__timezone', qingxi.time_formats(qingxi.registry_tables())) }}
    {%- elif column.type == 'date' -%}
        {{ qingxi.parse_date(text, 'feed__time_format', qingxi.time_formats(qingxi.registry_tables())) }}
    {%- else -%}
        {{ text }}
    {%- endif -%}
{%- endmacro %}


{#- The types whose values repeat: each distinct text is converted once and joined back. None for the others. -#}
{% macro conversion_table(column, rows) -%}
    {%- set alias, text = column.name ~ '__lookup', column.text -%}
    {%- if column.type in ('sex', 'ethnic_group', 'marital_status') -%}
        {%- set query -%}
            (select spelling as text, code as value from {{ ref('personal_codes') }} where code_list = '{{ column.type }}')
        {%- endset -%}
        {%- set matches = alias ~ '.text = upper(' ~ text ~ ')' -%}
    {%- elif column.type == 'date' -%}
        {%- set query -%}
            (select text, feed__time_format as time_format, {{ qingxi.converted_value(column, 'text') }} as value
            from (select distinct {{ text }} as text, feed__time_format from {{ rows }}))
        {%- endset -%}
        {%- set matches = alias ~ '.text = ' ~ text ~ ' and ' ~ alias ~ '.time_format is not distinct from feed__time_format' -%}
    {%- elif column.type == 'region' -%}
        {%- set query -%}
            (select received as text, region_code as value from {{ qingxi.resolved_regions(rows, text) }})
        {%- endset -%}
        {%- set matches = alias ~ '.text = ' ~ text -%}
    {%- elif column.type == 'county' -%}
        {%- set query -%}
            (select head as text, region_code as value, is_county from {{ qingxi.resolved_addresses(rows, column.name ~ '__head') }})
        {%- endset -%}
        {%- set matches = alias ~ '.text = ' ~ column.name ~ '__head' -%}
    {%- else -%}
        {{ return(none) }}
    {%- endif -%}
    {{ return({'alias': alias, 'query': query, 'matches': matches}) }}
{%- endmacro %}


{#- 8.3.1 d: what is wrong with a value that its type did not take, or took with a doubt. -#}
{% macro rule_type(column) -%}
    {%- set value, text = column.value, column.text -%}
    {%- set is_unread = value ~ ' is null and ' ~ text ~ ' is not null' -%}
    {%- if column.type in ('text', 'name') -%}
        {{ return([]) }}
    {%- elif column.type == 'county' -%}
        {{ return([qingxi.finding(
            'address_unresolved', text ~ ' is not null and ' ~ column.name ~ '__is_county is not true', column.field, text, value
        )]) }}
    {%- endif -%}
    {%- set check = 'unknown_code' if column.type in ('sex', 'ethnic_group', 'marital_status', 'region') else 'wrong_type' -%}
    {%- set findings = [qingxi.violation(check, column, 'type', is_unread, old=text)] -%}
    {%- if column.type == 'id_number' -%}
        {{ return(qingxi.rule_id_number(column, findings[0])) }}
    {%- elif column.type == 'credit_code' -%}
        {%- do findings.append(qingxi.finding(
            'credit_code_doubted', 'right(' ~ value ~ ', 1) <> ' ~ qingxi.credit_code_check_character(value),
            column.field, value
        )) -%}
    {%- endif -%}
    {{ return(findings) }}
{%- endmacro %}


{#- One rounded number in eleven still passes the check. It is told from a true one that ends in 000 by its company:
    in a feed that has been through a spreadsheet, most numbers of that shape fail. -#}
{% macro rule_id_number(column, wrong_type) -%}
    {%- set text = column.text -%}
    {%- set looks_rounded = "(" ~ text ~ " like '%000' or contains(" ~ text ~ ", '.')) and " ~ qingxi.id_looks_rounded(text) -%}
    {%- set is_rounded -%}
        case when {{ looks_rounded }} then {{ column.value }} is null or list_contains((
            select coalesce(list(feed), []) from (
                select feed from prepared where {{ looks_rounded }}
                group by feed having count({{ qingxi.id_number(text) }}) < count(*) / 2
            )
        ), feed) end
    {%- endset -%}
    {%- if not wrong_type.ends_row -%}
        {{ return([dict(wrong_type, when='(' ~ wrong_type.when ~ ' or ' ~ is_rounded ~ ')', sets={column.value: 'null'})]) }}
    {%- endif -%}
    {{ return([dict(wrong_type, rule='id_number_rounded', when=is_rounded), dict(wrong_type, rule='id_number_invalid')]) }}
{%- endmacro %}
