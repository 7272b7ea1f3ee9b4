{% macro copy_for_report(path) %}
    {% do adapter.copy_for_report(target.schema, path) %}
{% endmacro %}
