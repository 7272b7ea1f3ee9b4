{#- One row for each file of `rows` whose numbers show a decimal comma, with the `convention` of settled_number. -#}
{% macro decimal_conventions(columns, rows) -%}
(
    select
        file_id,
        if(bool_or(
            {%- for column in columns %}{{ qingxi.shows_decimal_mark(column.text, '.') }}{{ ' or ' if not loop.last }}{% endfor -%}
        ), 'mixed', 'comma') as file__convention
    from {{ rows }}
    semi join (
        select distinct file_id from {{ rows }}
        where
            {%- for column in columns %}
            {{ 'or ' if not loop.first }}({{ qingxi.shows_decimal_comma(column.text) }}
            {#- 100,0000 is an amount grouped by 万. #}
            {%- if column.type == 'amount' %} and {{ column.text }} not like '%,____'{% endif %})
            {%- endfor %}
    ) using (file_id)
    group by file_id
)
{%- endmacro %}


{#- Money seldom has three decimals, so an amount of 1,250 stays in doubt even among decimal commas.
    Among decimal points, 1,20 may have lost a digit. -#}
{% macro settled_value(column) -%}
    {%- set settled = qingxi.settled_number(column.text, 'file__convention') -%}
    {%- if column.type == 'amount' -%}
        case
            when if(file__convention = 'mixed', {{ qingxi.regex_matches(column.text, '^\\D*\\d{1,3},\\d\\d?\\D*$') }}, false) then null
            when {{ settled }} = {{ column.text }} then {{ qingxi.converted_value(column, column.text) }}
        end
    {%- else -%}
        case
            when file__convention is null then {{ qingxi.converted_value(column, column.text) }}
            else {% call(text) qingxi.let(settled, '_settled') %}{{ qingxi.converted_value(column, text) }}{% endcall %}
        end
    {%- endif -%}
{%- endmacro %}
