{# `texts` is the list of a row's numbers. The result is the same for all rows of a file. #}
{% macro water_decimal_convention(texts) -%}
    {%- set shows = 'bool_or(list_bool_or(list_transform(' ~ texts ~ ', lambda number: %s))) over (partition by file_id)' -%}
    case
        when {{ shows | format(qingxi.shows_decimal_mark('number', ',')) }}
            then if({{ shows | format(qingxi.shows_decimal_mark('number', '.')) }}, 'mixed', 'comma')
    end
{%- endmacro %}
