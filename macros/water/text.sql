{% macro water_text(x) -%}
    {#- Null for the marks that loggers and laboratories write for no data. -#}
    {%- set no_data = '(?i)^(?:[-*/\\\\—–_]+|nan|#?n/?a|none|nil|缺测|未测|未检测|无数据)$' -%}
    nullif({{ qingxi.regex_replace(qingxi.half_width(qingxi.clean_text(x)), no_data) }}, '')
{%- endmacro %}


{% macro water_unit_key(x) -%}
    nullif(translate({{ qingxi.match_key(x) }}, '³₂µμ^', '32uu'), '')
{%- endmacro %}


{% macro water_bracket_pattern() %}{{ return('^(.+?) ?[(\\[]([^()\\[\\]]*)[)\\]]$') }}{% endmacro %}
