{% macro registry_kinds() %}
    {%- set kinds = {} -%}
    {%- for kind, given in qingxi.registry_tables().items() -%}
        {#- Every model asks for the kinds while it is parsed, so this reads no more of a declaration than it must. -#}
        {%- set table = qingxi.as_mapping(given) -%}
        {%- set headers, required = {}, [] -%}
        {%- for name, declared in (table.columns if table.columns is mapping else {}).items() -%}
            {%- set rules = declared if declared is mapping else {} -%}
            {%- set field = (rules.get('from') or name) | string -%}
            {%- if rules.get('type') != 'age' -%}
                {%- do headers.setdefault(field, []) -%}
                {%- if 'headers' in rules %}{% do headers[field].extend(qingxi.as_list(rules.headers) | map('string')) %}{% endif -%}
                {%- set is_key = name == table.key or (table.key is sequence and table.key is not string and name in table.key) -%}
                {%- if (is_key or rules.get('required') is true) and not rules.get('fill') %}{% do required.append([field]) %}{% endif -%}
            {%- endif -%}
        {%- endfor -%}
        {%- do kinds.update({kind | string: {
            'fields': headers | list, 'headers': headers, 'required': required, 'grain': 'domain', 'reads': ['decisions'],
        }}) -%}
    {%- endfor -%}
    {{ return(kinds) }}
{% endmacro %}


{% macro registry_defaults() %}{{ return({'tables': {}}) }}{% endmacro %}


{% macro registry_models() %}
    {%- set stores = [] -%}
    {%- for kind in qingxi.registry_tables() %}{% do stores.append('registry_' ~ kind ~ '_store') %}{% endfor -%}
    {{ return({
        'stores': stores,
        'headers': ['registry_headers'],
        'rules': ['registry_rules'],
        'entries': ['registry_entries'],
        'derived_entries': ['registry_changes'],
        'fates': ['registry_fates'],
        'review_items': ['registry_review_items'],
        'unreadable': ['registry_unreadable'],
    }) }}
{% endmacro %}


{#- Disables the calling model when its table is not built, which also spares dbt the writing of its SQL. -#}
{% macro switched_off(kind) %}
    {%- set is_off = not qingxi.runs('registry') or (kind not in qingxi.registry_tables() and kind in qingxi.sample_tables()) -%}
    {%- if is_off %}{% do config(enabled=false) %}{% endif -%}
    {{ return(is_off) }}
{% endmacro %}
