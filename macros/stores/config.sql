{% macro as_working(domain, materialized='ephemeral') %}
    {% do config(enabled=domain is none or qingxi.runs(domain), materialized=materialized) %}
{% endmacro %}


{#- A store only ever gains rows. Readers see them once `commits` lists their part. -#}
{% macro as_store(domain=none) %}
    {% do config(
        enabled=domain is none or qingxi.runs(domain),
        materialized='incremental',
        incremental_strategy='append',
        on_schema_change='append_new_columns',
        full_refresh=false,
        schema='qingxi_store',
        pre_hook='{{ qingxi.require_whole_build(model) }}',
    ) %}
{% endmacro %}


{#- Views that readers depend on sit in the target schema, or with the stores if they are only building blocks. -#}
{% macro as_published(domain=none, internal=false) %}
    {% do config(
        enabled=domain is none or qingxi.runs(domain),
        materialized='view',
        schema='qingxi_store' if internal else none,
        pre_hook='{{ qingxi.require_rows() }}',
    ) %}
{% endmacro %}
