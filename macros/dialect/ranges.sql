{% macro integers_between(first, last) %}{{ return(adapter.dispatch('integers_between', 'qingxi')(first, last)) }}{% endmacro %}

{% macro default__integers_between(first, last) %}generate_series({{ first }}, {{ last }}){% endmacro %}
