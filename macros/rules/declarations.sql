{#- These macros only fill in defaults. qingxi/settings/registry.py judges a declaration, and stops the build before any
    of this SQL runs; so a malformed one must still get through Jinja, to reach that message. -#}

{% macro as_mapping(value) %}{{ return(value if value is mapping else {}) }}{% endmacro %}


{% macro as_list(value) -%}
    {%- if value is none or value is undefined %}{{ return([]) }}{% endif -%}
    {{ return(value if value is sequence and value is not string and value is not mapping else [value]) }}
{%- endmacro %}


{% macro declared_table(kind) -%}
    {%- set tables = qingxi.registry_tables() -%}
    {%- if kind not in tables -%}
        {{ exceptions.raise_compiler_error(
            'No table ' ~ kind ~ ' is declared under the var tables. There are: ' ~ tables | join(', ') ~ '.'
        ) }}
    {%- endif -%}
    {%- set given = qingxi.as_mapping(tables[kind]) -%}
    {%- set key = qingxi.as_list(given.get('key')) -%}
    {%- set columns = {} -%}
    {%- for name, rules in qingxi.as_mapping(given.get('columns')).items() -%}
        {%- do columns.update({name | string: qingxi.declared_column(name | string, qingxi.as_mapping(rules), name in key)}) -%}
    {%- endfor -%}
    {%- set read = columns.values() | rejectattr('type', 'eq', 'age') | list -%}
    {{ return({
        'kind': kind,
        'given': given,
        'by_name': columns,
        'columns': read,
        'fields': read | map(attribute='field') | unique | list,
        'key': read | selectattr('is_key') | list,
        'identity': columns.get(given.get('identity') | string),
        'newest': columns.get(given.get('newest') | string),
    }) }}
{%- endmacro %}


{% macro declared_column(name, rules, is_key) -%}
    {%- set field = (rules.get('from') or name) | string -%}
    {%- set type = rules.get('type', 'text') | string -%}
    {%- set fill = rules.get('fill') -%}
    {{ return({
        'name': name,
        'type': type,
        'field': field,
        'rules': rules,
        'is_key': is_key,
        'is_required': is_key or rules.get('required') is true,
        'is_private': rules.get('private', type in ('id_number', 'phone')),
        'fill': {fill: true} if fill is string else qingxi.as_mapping(fill),
        'sql_type': qingxi.column_types().get(type, 'varchar'),
        'value': '"' ~ name ~ '"',
        'raw': '"' ~ field ~ '"',
        'text': field ~ '__in',
        'source': field ~ '__source',
        'stored': name ~ '__' ~ type,
    }) }}
{%- endmacro %}


{#- Every other type is text. -#}
{% macro column_types() -%}
    {{ return({
        'integer': 'bigint', 'age': 'bigint', 'number': 'double', 'amount': 'decimal(24, 4)',
        'date': 'date', 'time': 'time', 'timestamp': 'timestamp',
    }) }}
{%- endmacro %}


{% macro typed_literal(column, value) -%}
    {%- if value == 'today' and column.type in ('date', 'timestamp') -%}
        {{ qingxi.local_today() }}{{ " + time '23:59:59'" if column.type == 'timestamp' }}
    {%- else -%}
        cast({{ qingxi.text_literal(value | string) }} as {{ column.sql_type }})
    {%- endif -%}
{%- endmacro %}


{% macro local_today() -%}
    cast(timezone({{ qingxi.text_literal(qingxi.local_zone()) }}, current_timestamp) as date)
{%- endmacro %}


{#- The line break ends a comment in the user's SQL. -#}
{% macro user_sql(sql) %}({{ sql }}{{ '\n' if '--' in sql | string }}){% endmacro %}
