{% macro fail(message) %}{{ return(adapter.dispatch('fail', 'qingxi')(message)) }}{% endmacro %}

{% macro default__fail(message) %}cast(error({{ message }}) as string){% endmacro %}


{% macro quotient(dividend, divisor) %}{{ return(adapter.dispatch('quotient', 'qingxi')(dividend, divisor)) }}{% endmacro %}

{% macro default__quotient(dividend, divisor) %}(({{ dividend }}) // ({{ divisor }})){% endmacro %}


{% macro hash64(values) %}{{ return(adapter.dispatch('hash64', 'qingxi')(values | join(', '))) }}{% endmacro %}

{% macro default__hash64(values) %}hash({{ values }}){% endmacro %}


{% macro hash32(values) %}{{ return(adapter.dispatch('hash32', 'qingxi')(values | join(', '))) }}{% endmacro %}

{% macro default__hash32(values) %}cast(hash({{ values }}) >> 33 as int){% endmacro %}


{% macro json_text(json, key) %}{{ return(adapter.dispatch('json_text', 'qingxi')(json, key)) }}{% endmacro %}

{% macro default__json_text(json, key) -%}
    json_extract_string({{ json }}, {{ qingxi.text_literal('/' ~ key | replace('~', '~0') | replace('/', '~1')) }})
{%- endmacro %}


{% macro json_of(values) %}{{ return(adapter.dispatch('json_of', 'qingxi')(values)) }}{% endmacro %}

{% macro default__json_of(values) -%}
    cast(json_object(
        {%- for key, value in values.items() %}{{ qingxi.text_literal(key) }}, {{ value }}{{ ', ' if not loop.last }}{% endfor -%}
    ) as string)
{%- endmacro %}


{% macro each_of(list) %}{{ return(adapter.dispatch('each_of', 'qingxi')(list)) }}{% endmacro %}

{% macro default__each_of(list) %}unnest({{ list }}){% endmacro %}


{% macro pieces_of(text, code_point) %}{{ return(adapter.dispatch('pieces_of', 'qingxi')(text, code_point)) }}{% endmacro %}

{% macro default__pieces_of(text, code_point) %}string_split({{ text }}, chr({{ code_point }})){% endmacro %}


{% macro list_length(list) %}{{ return(adapter.dispatch('list_length', 'qingxi')(list)) }}{% endmacro %}

{% macro default__list_length(list) %}len({{ list }}){% endmacro %}


{% macro quoted(name) %}{{ return(adapter.dispatch('quoted', 'qingxi')(name)) }}{% endmacro %}

{% macro default__quoted(name) %}"{{ name | replace('"', '""') }}"{% endmacro %}


{% macro last_known(value, window) %}{{ adapter.dispatch('last_known', 'qingxi')(value) }} over {{ window }}{% endmacro %}

{% macro default__last_known(value) %}last_value({{ value }} ignore nulls){% endmacro %}


{% macro json_list(json, key, depth=1) -%}
    {{ return(adapter.dispatch('json_list', 'qingxi')(json, key, depth)) }}
{%- endmacro %}

{% macro default__json_list(json, key, depth) -%}
    cast(json_extract({{ json }}, '{{ key }}') as varchar{{ '[]' * depth }})
{%- endmacro %}


{% macro engine_runs(domain) -%}
    {{ return(adapter.dispatch('engine_runs', 'qingxi')(domain)) }}
{%- endmacro %}

{% macro default__engine_runs(domain) -%}
    {{ return(true) }}
{%- endmacro %}


{% macro delete_others(table, column, wanted) -%}
    {{ return(adapter.dispatch('delete_others', 'qingxi')(table, column, wanted)) }}
{%- endmacro %}

{% macro default__delete_others(table, column, wanted) -%}
    delete from {{ table }} where {{ column }} not in {{ wanted }};
{%- endmacro %}


{% macro union_by_name() -%}
    {{ return(adapter.dispatch('union_by_name', 'qingxi')()) }}
{%- endmacro %}

{% macro default__union_by_name() -%}
    union all by name
{%- endmacro %}


{#- How to materialize a step that one query reads several times. DuckDB computes it once anyway. -#}
{% macro read_often() -%}
    {{ return(adapter.dispatch('read_often', 'qingxi')()) }}
{%- endmacro %}

{% macro default__read_often() -%}
    {{ return('ephemeral') }}
{%- endmacro %}
