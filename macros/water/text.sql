{% macro water_text(x) -%}
    {#- Null for the marks that loggers and laboratories write for no data. -#}
    {%- set no_data = '(?i)^(?:[-*/\\\\—–_]+|nan|#?n/?a|none|nil|缺测|未测|未检测|无数据)$' -%}
    nullif({{ qingxi.regex_replace(qingxi.composed(qingxi.half_width(qingxi.clean_text(x))), no_data) }}, '')
{%- endmacro %}


{% macro water_bracket_pattern() %}{{ return('^(.+?)[ /]*[(\\[【]([^()\\[\\]【】]*)[)\\]】]$') }}{% endmacro %}


{# The whole text must be negative: 无色絮状物 and 无臭、有异味 are findings. #}
{% macro water_finds_nothing(x) -%}
    {%- set denial = '(?:[无無]|没有|沒有|未见|未发现|未检出)(?:任何|明显)?' -%}
    {%- set denied = '(?:[异異]?[臭嗅味]|气味|[异異][常物]|(?:肉眼)?可[见見]物|[和及或与、, ])*' -%}
    {%- set verdict = '0 ?[级級]?|正常|合格|符合|no|absent|negative|odou?rless' -%}
    {{ qingxi.regex_matches(x, '(?i)^(?:\\(?(?:' ~ denial ~ denied ~ '|' ~ verdict ~ ')[),;。 ]*)+$') }}
{%- endmacro %}
