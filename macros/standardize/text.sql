{#- The inside of a regex class: white space of every width, and the byte-order mark. -#}
{% macro space_characters() %}\t-\r \x{A0}\x{2000}-\x{200B}\x{202F}\x{3000}\x{FEFF}{% endmacro %}


{% macro control_characters() %}\x00-\x1F\x7F-\x9F\x{2028}\x{2029}{% endmacro %}


{#- A backslash matters only where it could be taken for an escape, so AC\DC is left alone. -#}
{% macro escape_pattern() %}[{{ qingxi.control_characters() }}]|\\(?:[\\nrt]|u[0-9A-F]{4}){% endmacro %}


{% macro trim_text(x) -%}
    {%- set space = '[' ~ qingxi.space_characters() ~ ']' -%}
    {{ qingxi.regex_rewrite(x, [
        ('^' ~ space ~ '*="([^"]*)"' ~ space ~ '*$', '$1'),
        ('^' ~ space ~ '+|' ~ space ~ '+$', ''),
    ]) }}
{%- endmacro %}


{% macro is_undecodable(x) %}contains({{ x }}, '�'){% endmacro %}


{% macro escape_text(x) -%}
    {%- set escaped -%}
        case
            when ascii(_letter) in (9, 10, 13, 92) then chr(92) || translate(_letter, chr(9) || chr(10) || chr(13), 'tnr')
            when {{ qingxi.regex_matches('_letter', '[' ~ qingxi.control_characters() ~ ']') }}
                then chr(92) || 'u' || lpad(hex(ascii(_letter)), 4, '0')
            else _letter
        end
    {%- endset -%}
    {{ qingxi.list_join(qingxi.list_transform(qingxi.regex_extract_all(x, '(?s).'), '_letter', escaped), "''") }}
{%- endmacro %}


{% macro clean_text(x) -%}
    {%- set spaces = qingxi.space_characters() -%}
    {%- set suspect = '^[=' ~ spaces ~ ']|[' ~ spaces ~ ']$|[\\\\�' ~ qingxi.control_characters() ~ ']' -%}
    {%- call(raw) qingxi.let(x, '_raw') -%}
        case
            when {{ raw }} is null or {{ raw }} = '' or {{ raw }} = 'NULL' or {{ raw }} = 'null' then null
            when {{ qingxi.is_plain_ascii(raw) }} then case
                when {{ raw }} not like ' %' and {{ raw }} not like '% ' then {{ raw }}
                when trim({{ raw }}) not in ('', 'NULL', 'null') then trim({{ raw }})
            end
            when not {{ qingxi.regex_matches(raw, suspect) }} then {{ raw }}
            else {% call(text) qingxi.let(qingxi.trim_text(raw), '_text') -%}
                case
                    when {{ text }} in ('', 'NULL', 'null', chr(92) || 'N') or {{ qingxi.is_undecodable(text) }} then null
                    when {{ qingxi.regex_matches(text, qingxi.escape_pattern()) }} then {{ qingxi.escape_text(text) }}
                    else {{ text }}
                end
            {%- endcall %}
        end
    {%- endcall -%}
{%- endmacro %}


{% macro half_width(x) -%}
    {%- set wide = '　！＂＃＄％＆＇（）＊＋，－．／０１２３４５６７８９：；＜＝＞？＠ＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯＰＱＲＳＴＵＶＷＸＹＺ'
        ~ '［＼］＾＿｀ａｂｃｄｅｆｇｈｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚ｛｜｝～' -%}
    {%- set narrow = ' !"#$%&\'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ'
        ~ '[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~' -%}
    {#- translate builds its table anew for each row, so it runs only where it has work. -#}
    {%- call(text) qingxi.let(x, '_wide') -%}
        case
            when {{ qingxi.regex_matches(text, '[　！-～]') }}
                then translate({{ text }}, '{{ wide }}', {{ qingxi.text_literal(narrow) }})
            else {{ text }}
        end
    {%- endcall -%}
{%- endmacro %}


{% macro match_key(x) -%}
    lower({{ qingxi.regex_replace(qingxi.half_width(x), '[' ~ qingxi.space_characters() ~ ']+') }})
{%- endmacro %}


{#- What the parsers read when a value misses their fast paths. -#}
{% macro parser_input(x) -%}
    {%- set spaces = '[' ~ qingxi.space_characters() ~ ']+' -%}
    upper({{ qingxi.regex_replace(qingxi.half_width(qingxi.trim_text(x)), spaces, ' ') }})
{%- endmacro %}


{% macro is_placeholder(x) -%}
    case when length({{ x }}) <= 9 then lower({{ x }}) in (
        '-', '--', '—', '——', '/', '无', '無', '暂无', '暫無', '未知', '不详', '不詳',
        'n/a', '#n/a', 'null', '(null)', 'unknown', '#div/0!', '#value!', '#ref!', '#name?', '#num!'
    ) or {{ x }} in ('NA', 'NaN', 'nan', 'None', '<NA>', 'undefined') else false end
{%- endmacro %}


{% macro names_a_total(x) -%}
    {{ qingxi.regex_matches(x, '(?i)^(?:[合总總小共] ?[计計]|(?:grand |sub)?totals?) ?[:：]?$') }}
{%- endmacro %}
