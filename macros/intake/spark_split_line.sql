{#- As default__split_line. Java's patterns recurse unless they are possessive, and a long cell would overflow the stack. -#}
{% macro spark__split_line(text, separator) -%}
    {%- set marked = 'replace(' ~ text ~ ', ' ~ separator ~ ", '\\uFFFF')" -%}
    {%- set quoted_cell = ' *+"(?:[^"]++|"")*+" *+' -%}
    {%- set any_cell = '(?:' ~ quoted_cell ~ '|(?: *"[^"\\x{FFFF}]*"| *[^ "\\x{FFFF}])[^\\x{FFFF}]*| *)\\x{FFFF}' -%}
    {%- set cell = 'left(_cell, length(_cell) - 1)' -%}
    {%- set unquoted = 'replace(' ~ qingxi.regex_replace(cell, '^ *"|" *$') ~ ", '\"\"', '\"')" -%}
    case
        when not contains({{ text }}, '"') then {{ qingxi.pieces_of(marked, 65535) }}
        when {{ qingxi.regex_matches(marked ~ " || '\\uFFFF'", '^(?:' ~ any_cell ~ ')*+$') }} then transform(
            {{ qingxi.regex_extract_all(marked ~ " || '\\uFFFF'", any_cell) }},
            _cell -> replace(
                case when {{ qingxi.regex_matches(cell, '^' ~ quoted_cell ~ '$') }} then {{ unquoted }} else {{ cell }} end,
                '\uFFFF',
                {{ separator }}
            )
        )
    end
{%- endmacro %}
