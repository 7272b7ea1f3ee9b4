{#- The first day of some parts in scope, and the day after their last. As literals, they let a scan skip the others. -#}
{% macro days_in_scope(of_parts) %}
    {%- set parts = ref('viewing_scope_parts') -%}
    {%- set query = 'select coalesce(min(first_day), 0), coalesce(max(last_day) + 1, 0) from ' ~ parts ~ ' where ' ~ of_parts -%}
    {%- set days = run_query(query).rows[0] if qingxi.built('viewing_scope_parts') else [0, 0] -%}
    {{ return({'first_day': days[0] | int, 'day_after': days[1] | int}) }}
{% endmacro %}
