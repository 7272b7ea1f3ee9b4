{# GB 11643. The argument is repeated, so pass a column, already trimmed and half-width. #}
{% macro id_number(text) -%}
{%- set place = '(1[1-5]|2[1-3]|3[1-7]|4[1-6]|5[0-4]|6[1-5]|71|8[1-3])\\d{4}' -%}
{%- set widened = "(substr(" ~ text ~ ", 1, 6) || '19' || substr(" ~ text ~ ", 7))" -%}
case
    when regexp_full_match({{ text }}, '{{ place }}(18|19|20)\d{9}[\dXx]') then
        case
            when {{ qingxi.id_birth_date(text) }} is not null
                and {{ qingxi.id_check_character(text) }} = upper(substr({{ text }}, 18)) then upper({{ text }})
        end
    when regexp_full_match({{ text }}, '{{ place }}\d{9}') and {{ qingxi.id_birth_date(widened) }} is not null
        then {{ widened }} || {{ qingxi.id_check_character(widened) }}
end
{%- endmacro %}


{% macro id_check_character(digits) -%}
substr('10X98765432', 1 + (
    {%- for weight in [7, 9, 10, 5, 8, 4, 2, 1, 6, 3, 7, 9, 10, 5, 8, 4, 2] %}
    {{ '+ ' if not loop.first }}{{ weight }} * (ascii(substr({{ digits }}, {{ loop.index }}, 1)) - 48)
    {%- endfor %}
) % 11, 1)
{%- endmacro %}


{% macro id_birth_date(id_number) -%}
cast(try_strptime(substr({{ id_number }}, 7, 8), '%Y%m%d') as date)
{%- endmacro %}


{% macro id_sex_code(id_number) -%}
case ascii(substr({{ id_number }}, 17, 1)) % 2 when 1 then '1' when 0 then '2' end
{%- endmacro %}


{# A spreadsheet keeps 15 digits of a number. It writes the rest as zeros, or the whole in scientific notation. #}
{% macro id_looks_rounded(text) -%}
regexp_full_match({{ text }}, '\d{15}000(\.0+)?|\d(\.\d+)?[Ee]\+?1[47]')
{%- endmacro %}
