{#- `key` has been through match_key, so its brackets are half-width. -#}
{% macro header_note_pattern() %}[(\[]([^(\[]*)[)\]]$|/([^(\[]*)${% endmacro %}

{% macro header_stem(key) %}{{ qingxi.regex_replace(key, qingxi.header_note_pattern()) }}{% endmacro %}

{% macro header_note(key) -%}
    nullif({{ qingxi.regex_replace(key, '^.*?(?:' ~ qingxi.header_note_pattern() ~ ')|^.*$', '$1$2') }}, '')
{%- endmacro %}
