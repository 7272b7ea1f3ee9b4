{#- A data frame with a gap in a column of whole numbers saves 101 as 101.0. -#}
{% macro without_zero_fraction(text) -%}
    case
        when {{ text }} not like '%.0' then {{ text }}
        else {{ qingxi.regex_replace(text, '^([0-9]+)[.]0$', '$1') }}
    end
{%- endmacro %}


{#- Rows that share a `-` or a `nan` have nothing in common. -#}
{% macro as_id(text) -%}
    case when not {{ qingxi.is_placeholder(text) }} then {{ qingxi.without_zero_fraction(text) }} end
{%- endmacro %}
