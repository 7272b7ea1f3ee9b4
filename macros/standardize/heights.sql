{# Annex A of the water draft: heights in metres above the 1985 national datum. #}

{% macro parse_metres(text) -%}
    {#- The text is trimmed and half-width, and may end in a unit. -#}
    {%- set unit = '(?i) ?(mm|cm|m|毫米|厘米|米)$' -%}
    {{ qingxi.parse_number(qingxi.regex_replace(text, unit)) }} / case
        when lower({{ qingxi.regex_extract(text, unit) }}) in ('mm', '毫米') then 1000
        when lower({{ qingxi.regex_extract(text, unit) }}) in ('cm', '厘米') then 100
        else 1
    end
{%- endmacro %}


{% macro to_1985_datum(metres, datum, offset) -%}
    round({{ metres }} + coalesce({{ offset }}, case {{ datum }} when '1985' then 0 when '1956' then -0.029 end), 4)
{%- endmacro %}
