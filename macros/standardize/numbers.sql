{% macro parse_number(x) -%}
    {%- call(raw) qingxi.let(x, '_raw') -%}
        case
            when {{ qingxi.regex_matches(raw, '^-?[0-9]{1,30}(?:[.][0-9]+)?$') }} then cast({{ raw }} as double)
            when {{ raw }} <> '' then {% call(text) qingxi.let(qingxi.parser_input(raw), '_text') -%}
                {{ qingxi.written_number(text) }}
            {%- endcall %}
        end
    {%- endcall -%}
{%- endmacro %}


{#- `text` is a column or a bound name that has been through parser_input. -#}
{% macro written_number(text) -%}
    {%- set exponent = '(?:E[-+]?[0-9]{1,2})?$' -%}
    {%- set with_point = '^[-+−]?(?:(?:[0-9]{1,30}|[1-9][0-9]{0,2}(?:[, ][0-9]{3}){1,9})(?:[.][0-9]*)?|[.][0-9]+)' -%}
    {%- set with_comma = '^[-+−]?(?:[0-9]{1,30}|[1-9][0-9]{0,2}(?:[. ][0-9]{3}){1,9}),[0-9]+' -%}
    cast(case
        when {{ qingxi.regex_matches(text, with_point ~ exponent) }} then translate({{ text }}, '−, ', '-')
        when {{ qingxi.regex_matches(text, with_comma ~ exponent) }} then translate({{ text }}, '−,. ', '-.')
    end as double)
{%- endmacro %}
