{#- Days are numbered from 1970-01-01, in local time. -#}
{% macro day_of(seconds) %}{{ qingxi.quotient(seconds, 86400) }}{% endmacro %}


{#- Counted from 2020, seconds fit in 32 bits, which sort faster. -#}
{% macro short_seconds(seconds) %}cast({{ seconds }} - 1577836800 as int){% endmacro %}


{% macro shares_a_day(one, other) -%}
    {{ one }}.platform = {{ other }}.platform
    and {{ one }}.first_day <= {{ other }}.last_day and {{ other }}.first_day <= {{ one }}.last_day
{%- endmacro %}
