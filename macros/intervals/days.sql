{#- Days are numbered from 1970-01-01, in local time. -#}
{% macro day_of(seconds) %}{{ qingxi.quotient(seconds, 86400) }}{% endmacro %}


{% macro shares_a_day(one, other) -%}
    {{ one }}.platform = {{ other }}.platform
    and {{ one }}.first_day <= {{ other }}.last_day and {{ other }}.first_day <= {{ one }}.last_day
{%- endmacro %}
