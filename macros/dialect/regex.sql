{#- Patterns are Jinja strings, in the syntax that RE2 and Java share. -#}

{% macro regex_matches(x, pattern) %}{{ return(adapter.dispatch('regex_matches', 'qingxi')(x, pattern)) }}{% endmacro %}

{% macro default__regex_matches(x, pattern) %}regexp_matches({{ x }}, {{ qingxi.text_literal(pattern) }}){% endmacro %}


{% macro has_shape(x, shape) %}{{ return(adapter.dispatch('has_shape', 'qingxi')(x, shape)) }}{% endmacro %}

{% macro default__has_shape(x, shape) %}{{ x }} glob {{ qingxi.text_literal(shape) }}{% endmacro %}


{% macro regex_replace(x, pattern, replacement='') -%}
    {{ return(adapter.dispatch('regex_replace', 'qingxi')(x, pattern, replacement)) }}
{%- endmacro %}

{% macro default__regex_replace(x, pattern, replacement) -%}
    regexp_replace({{ x }}, {{ qingxi.text_literal(pattern) }}, {{ qingxi.text_literal(replacement | replace('$', '\\')) }}, 'g')
{%- endmacro %}


{% macro regex_parts(x, pattern, names) -%}
    {{ return(adapter.dispatch('regex_parts', 'qingxi')(x, pattern, names)) }}
{%- endmacro %}

{% macro default__regex_parts(x, pattern, names) -%}
    regexp_extract({{ x }}, {{ qingxi.text_literal(pattern) }}, ['{{ names | join("', '") }}'])
{%- endmacro %}


{% macro regex_extract(x, pattern, group=1) -%}
    nullif(regexp_extract({{ x }}, {{ qingxi.regex_literal(pattern) }}, {{ group }}), '')
{%- endmacro %}


{% macro regex_extract_all(x, pattern, group=0) -%}
    regexp_extract_all({{ x }}, {{ qingxi.regex_literal(pattern) }}, {{ group }})
{%- endmacro %}


{% macro regex_rewrite(x, steps) -%}
    {%- set text = namespace(sql=x) -%}
    {%- for pattern, replacement in steps -%}
        {%- set text.sql = qingxi.regex_replace(text.sql, pattern, replacement) -%}
    {%- endfor -%}
    {{ text.sql }}
{%- endmacro %}


{% macro regex_literal(pattern) -%}
    {{ return(adapter.dispatch('regex_literal', 'qingxi')(pattern)) }}
{%- endmacro %}

{% macro default__regex_literal(pattern) -%}
    {{ qingxi.text_literal(pattern) }}
{%- endmacro %}
