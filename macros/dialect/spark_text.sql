{#- Spark reads backslash escapes, and would replace ${name} even inside quotes. -#}
{% macro spark__text_literal(text) -%}
    '{{ text | replace('\\', '\\\\') | replace("'", "\\'") | replace('${', '$\\u007B') }}'
{%- endmacro %}

{% macro spark__quoted(name) %}`{{ name | replace('`', '``') }}`{% endmacro %}

{% macro spark__is_plain_ascii(x) %}not {{ qingxi.regex_matches(x, '[^ !#-\\[\\]-~]') }}{% endmacro %}

{% macro spark__trim_spaces(x) -%}
    btrim({{ x }}, ' \u00A0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u202F\u205F\u3000')
{%- endmacro %}

{#- Spark has no function for it, but ships ICU for its collations. `reflect` fails inside a lambda. -#}
{% macro spark__composed(x) -%}
    case when {{ x }} is not null then reflect('com.ibm.icu.text.Normalizer', 'compose', {{ x }}, false) end
{%- endmacro %}

{#- Java turns bytes that are not UTF-8 into U+FFFD, where DuckDB gives no answer. -#}
{% macro spark__try_url_decode(x) -%}
    {%- call(text) qingxi.let('try_url_decode(' ~ x ~ ')', '_decoded') -%}
        case when not {{ qingxi.is_undecodable(text) }} then {{ text }} end
    {%- endcall -%}
{%- endmacro %}


{#- Unless told otherwise, Java's `$` also matches before a last line break, and its `.` stops at more than \n. -#}
{% macro spark__regex_literal(pattern) -%}
    {{ qingxi.text_literal('(?d)' ~ modules.re.sub('(?<![\\\\[])[$]', '\\\\z', pattern)) }}
{%- endmacro %}

{% macro spark__regex_matches(x, pattern) %}regexp_like({{ x }}, {{ qingxi.regex_literal(pattern) }}){% endmacro %}

{% macro spark__has_shape(x, shape) %}{{ qingxi.regex_matches(x, '^' ~ shape | replace('?', '.') ~ '$') }}{% endmacro %}

{% macro spark__regex_replace(x, pattern, replacement) -%}
    regexp_replace({{ x }}, {{ qingxi.regex_literal(pattern) }}, {{ qingxi.text_literal(replacement) }})
{%- endmacro %}

{% macro spark__regex_parts(x, pattern, names) -%}
    {%- call(text) qingxi.let(x, '_matched') -%}
        struct(
            {%- for name in names %}
            regexp_extract({{ text }}, {{ qingxi.regex_literal(pattern) }}, {{ loop.index }}) as {{ name }}{{ ',' if not loop.last }}
            {%- endfor %}
        )
    {%- endcall -%}
{%- endmacro %}


{% macro spark__json_text(json, key) %}from_json({{ json }}, 'map<string, string>')[{{ qingxi.text_literal(key) }}]{% endmacro %}

{% macro spark__json_list(json, key, depth) -%}
    from_json({{ qingxi.json_text(json, key) }}, '{{ "array<" * depth }}string{{ ">" * depth }}')
{%- endmacro %}

{% macro spark__json_of(values) -%}
    to_json(named_struct(
        {%- for key, value in values.items() %}{{ qingxi.text_literal(key) }}, {{ value }}{{ ', ' if not loop.last }}{% endfor -%}
    ), map('ignoreNullFields', 'false'))
{%- endmacro %}
