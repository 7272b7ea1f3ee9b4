{#- A standby names no channel, so its label has the default behaviour of such rows: on demand. -#}
{% macro watched_behavior() %}case when not is_off then behavior end{% endmacro %}
