{% macro title_of(files) -%}
    {%- set header_place = 'list_position(' ~ files ~ '.head_lines, ' ~ files ~ '.header_line)' -%}
    array_to_string({{ files }}.head_texts[:{{ header_place }} - 1], chr(10))
{%- endmacro %}


{#- A space before a word ends the unit, as in 单位：万元 填报人：某, but not the space in 万 美元. 万州 is no unit. -#}
{% macro unit_in_title(title, unit) -%}
    {%- set spaces = '[' ~ qingxi.space_characters() ~ ']+' -%}
    {%- set parted = qingxi.regex_rewrite(title, [('\\n', ';'), ('([^十百千万萬亿億])' ~ spaces ~ '(\\p{Han}{2})', '$1;$2')]) -%}
    {{ qingxi.regex_extract(
        qingxi.regex_replace(qingxi.match_key(parted), qingxi.yuan_pattern()),
        '(?:[单單]位:(?:[^:]*?[、,;])??|[(])(' ~ unit ~ ')(?:[^\\p{Han}a-z]|每|$)'
    ) }}
{%- endmacro %}
