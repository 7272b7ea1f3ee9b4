{#- GY/T 418 6.1.3. A line's cells, or null if a quote opens a cell and never closes.
    Lines with quotes have their separators swapped for U+FFFF, which is no character, so one pattern serves all.
    The last branch can split any line, and those before it are quicker ways for the usual ones. -#}
{% macro split_line(text, separator) %}{{ return(adapter.dispatch('split_line', 'qingxi')(text, separator)) }}{% endmacro %}

{% macro default__split_line(text, separator) -%}
    {%- set swapped = 'replace(' ~ text ~ ', ' ~ separator ~ ', chr(65535))' -%}
    {%- set marked = swapped ~ ' || chr(65535)' -%}
    {%- set quoted_cell = ' *"(?:[^"]|"")*" *' -%}
    {%- set any_cell = '(?:' ~ quoted_cell ~ '|(?: *"[^"\\x{FFFF}]*"| *[^ "\\x{FFFF}])[^\\x{FFFF}]*| *)\\x{FFFF}' -%}
    {%- set simple_cell = '(?:"[^"\\x{FFFF}]*"|[^"\\x{FFFF}]*)\\x{FFFF}' -%}
    {%- set between_quotes = "'\"' || " ~ separator ~ " || '\"'" -%}
    case
        when not contains({{ text }}, '"') then string_split({{ text }}, {{ separator }})
        when {{ text }} like '"%"' and not contains(replace({{ text }}[2:-2], {{ between_quotes }}, ''), '"')
            then string_split({{ text }}[2:-2], {{ between_quotes }})
        when regexp_full_match({{ marked }}, '(?:{{ simple_cell }})*')
            then string_split(replace({{ swapped }}, '"', ''), chr(65535))
        when regexp_full_match({{ marked }}, '(?:{{ any_cell }})*') then list_transform(
            regexp_extract_all({{ marked }}, '{{ any_cell }}'),
            lambda _cell: replace(
                case
                    when regexp_full_match(_cell[:-2], '{{ quoted_cell }}') then replace(trim(_cell[:-2])[2:-2], '""', '"')
                    else _cell[:-2]
                end,
                chr(65535),
                {{ separator }}
            )
        )
    end
{%- endmacro %}
