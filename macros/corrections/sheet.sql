{#- The columns that stand before a file's own in a corrections sheet. -#}
{% macro sheet_columns() %}
    {{ return(['feed', 'source_file', 'source_line', 'file_hash', 'line_hash', 'rule', 'reason', 'corrected_by']) }}
{% endmacro %}


{#- Without the empty cells that a later JSON key adds to a line. -#}
{% macro line_hash(text) %}md5(rtrim({{ text }}, chr(9))){% endmacro %}


{#- A line's cells as the sheet shows them. One that will not split is cut at every separator, to be mended. -#}
{% macro sheet_cells(text, separator) -%}
    coalesce({{ qingxi.split_line(text, separator) }}, string_split({{ text }}, {{ separator }}))
{%- endmacro %}


{#- The sheet's names for the first `width` cells of a file's rows. A cell with no header, or with one that is taken,
    is named by its position too, so that every name is unique. -#}
{% macro sheet_names(header, width) -%}
    list_transform(range(1, {{ width }} + 1), lambda _n: case
        when coalesce({{ qingxi.sheet_text(header ~ '[_n]') }}, '') = '' then 'column ' || _n
        when list_contains(
            {{ qingxi.sheet_columns() }} || list_transform({{ header }}[:_n - 1], lambda _name: lower({{ qingxi.sheet_text('_name') }})),
            lower({{ qingxi.sheet_text(header ~ '[_n]') }})
        ) then {{ qingxi.sheet_text(header ~ '[_n]') }} || ' (column ' || _n || ')'
        else {{ qingxi.sheet_text(header ~ '[_n]') }}
    end)
{%- endmacro %}


{#- A cell without the marks that keep it text in a CSV file: a tab after it, an apostrophe before a formula's sign. -#}
{% macro sheet_text(cell) -%}
    trim(
        regexp_replace(replace({{ cell }}, chr(13) || chr(10), chr(10)), '^''([\t\r\n]|[\s　]*[-=+@－＝＋＠])', '\1'),
        ' ' || chr(9) || chr(13)
    )
{%- endmacro %}


{#- Whether `new` is `old`, or only what Excel makes of it: a long number rounded, a time without its seconds,
    or question marks for the characters that the system's code page lacks. -#}
{% macro is_unedited(old, new) -%}
    case
        when {{ old }} = {{ new }} then true
        when contains({{ new }}, '?') and regexp_matches({{ old }}, '[^\x00-\x7F]')
            then regexp_full_match({{ old }}, regexp_replace(regexp_escape({{ new }}), '(\\\?)+', '[?[:^ascii:]]+', 'g'))
        when regexp_full_match({{ old }}, '[0-9]{12,}') then
            regexp_full_match({{ new }}, '[0-9](\.[0-9]+)?E\+[0-9]+')
            or length({{ old }}) > 15 and {{ new }} = rpad(left({{ old }}, 15), length({{ old }})::int, '0')
        else coalesce(
            date_trunc('minute', try_strptime({{ old }}, ['%Y-%m-%d %H:%M:%S', '%Y/%m/%d %H:%M:%S']))
            = try_strptime({{ new }}, ['%Y/%m/%d %H:%M', '%m/%d/%Y %H:%M', '%d/%m/%Y %H:%M']),
            false
        )
    end
{%- endmacro %}


{#- The inverse of split_line. -#}
{% macro joined_line(cells, separator) -%}
    list_reduce(
        list_transform({{ cells }}, lambda _cell: case
            when contains(_cell, {{ separator }}) or regexp_matches(_cell, '["\r\n]') then '"' || replace(_cell, '"', '""') || '"'
            else _cell
        end),
        lambda _line, _next: _line || {{ separator }} || _next
    )
{%- endmacro %}
