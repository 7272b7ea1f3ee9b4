{#- Names a value once, so that the body can use it many times. A plain column needs no binding. -#}
{% macro let(value, name) -%}
    {#- dbt also renders every model just to find its refs, even in a domain that is off. Expressions hold none. -#}
    {%- if not execute -%}
        null
    {%- elif modules.re.fullmatch('[A-Za-z_][A-Za-z0-9_.]*', value | trim) -%}
        ({{ caller(value | trim) | trim }})
    {%- else -%}
        {{ adapter.dispatch('bind', 'qingxi')(value, name, caller(name) | trim) }}
    {%- endif -%}
{%- endmacro %}

{% macro default__bind(value, name, body) %}invoke(lambda {{ name }}: {{ body }}, {{ value }}){% endmacro %}


{% macro list_of(items) %}{{ return(adapter.dispatch('list_of', 'qingxi')(items)) }}{% endmacro %}

{% macro default__list_of(items) %}[{{ items | join(', ') }}]{% endmacro %}


{% macro list_item(list, position) %}{{ return(adapter.dispatch('list_item', 'qingxi')(list, position)) }}{% endmacro %}

{% macro default__list_item(list, position) %}list_extract({{ list }}, {{ position }}){% endmacro %}


{% macro list_transform(list, name, body) -%}
    {{ return(adapter.dispatch('list_transform', 'qingxi')(list, name, body)) }}
{%- endmacro %}

{% macro default__list_transform(list, name, body) -%}
    list_transform({{ list }}, lambda {{ name }}: {{ body }})
{%- endmacro %}


{% macro list_filter(list, name, condition) -%}
    {{ return(adapter.dispatch('list_filter', 'qingxi')(list, name, condition)) }}
{%- endmacro %}

{% macro default__list_filter(list, name, condition) -%}
    list_filter({{ list }}, lambda {{ name }}: {{ condition }})
{%- endmacro %}


{% macro list_join(list, separator) -%}
    {{ return(adapter.dispatch('list_join', 'qingxi')(list, separator)) }}
{%- endmacro %}

{% macro default__list_join(list, separator) %}array_to_string({{ list }}, {{ separator }}){% endmacro %}


{% macro list_rows(list) %}{{ return(adapter.dispatch('list_rows', 'qingxi')(list)) }}{% endmacro %}

{% macro default__list_rows(list) %}unnest({{ list }}){% endmacro %}


{% macro list_slice(list, first, last=none) -%}
    {{ return(adapter.dispatch('list_slice', 'qingxi')(list, first, last)) }}
{%- endmacro %}

{% macro default__list_slice(list, first, last) -%}
    {{ list }}[{{ first }}:{{ last or '' }}]
{%- endmacro %}


{% macro numbered_rows(list, number, item) -%}
    {{ return(adapter.dispatch('numbered_rows', 'qingxi')(list, number, item)) }}
{%- endmacro %}

{% macro default__numbered_rows(list, number, item) -%}
    generate_subscripts({{ list }}, 1) as {{ number }}, unnest({{ list }}) as {{ item }}
{%- endmacro %}


{% macro struct_rows(list) -%}
    {{ return(adapter.dispatch('struct_rows', 'qingxi')(list)) }}
{%- endmacro %}

{% macro default__struct_rows(list) -%}
    unnest({{ list }}, recursive := true)
{%- endmacro %}


{% macro has_key(map, key) -%}
    {{ return(adapter.dispatch('has_key', 'qingxi')(map, key)) }}
{%- endmacro %}

{% macro default__has_key(map, key) -%}
    map_contains({{ map }}, {{ key }})
{%- endmacro %}


{% macro rejoined(list, separator) -%}
    {{ return(adapter.dispatch('rejoined', 'qingxi')(list, separator)) }}
{%- endmacro %}

{#- For a separator that differs from row to row. -#}
{% macro default__rejoined(list, separator) -%}
    list_reduce({{ list }}, lambda _a, _b: _a || {{ separator }} || _b)
{%- endmacro %}


{% macro last_position(list, name, condition) -%}
    {{ return(adapter.dispatch('last_position', 'qingxi')(list, name, condition)) }}
{%- endmacro %}

{% macro default__last_position(list, name, condition) -%}
    list_max(list_transform({{ list }}, lambda {{ name }}, _n: case when {{ condition }} then _n end))
{%- endmacro %}
