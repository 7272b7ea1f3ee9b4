{#- Whether a cell holds a value at all. Cheaper than clean_text, for cells that are parsed instead. -#}
{% macro is_given(raw) -%}
    case when {{ raw }} is null or {{ raw }} = '' then false else not {{ qingxi.regex_matches(
        raw, '�|^[' ~ qingxi.space_characters() ~ ']*(?:NULL|null|\\\\N)?[' ~ qingxi.space_characters() ~ ']*$'
    ) }} end
{%- endmacro %}


{#- GY/T 418 6.2.4. `range` is a list of clean_from, clean_to and, if old days were removed, the first that is kept. -#}
{% macro is_in_range(range) -%}
    {%- set first, last = qingxi.list_item(range, 1), qingxi.list_item(range, 2) -%}
    ({{ first }} <= started and started < {{ last }} or {{ first }} < ended and ended <= {{ last }})
    and (shape <> 'events' or started >= coalesce({{ qingxi.list_item(range, 3) }}, started))
{%- endmacro %}


{#- An event that one of these rejects starts no view, but the terminal did leave what it was showing. -#}
{% macro still_ends_a_view(rule) -%}
    {{ rule }} in ('content_missing', 'key_undecodable', 'outside_range', 'irrelevant')
{%- endmacro %}
