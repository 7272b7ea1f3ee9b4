{# Mainland numbers: 13800138000, 028-26123456, 028-26123456-801, 26123456 or 4001234567. #}
{% macro phone_number(text) -%}
{%- set national = "regexp_replace(" ~ text ~ ", '^\\(?(\\+|00)86\\)?|[ ()-]', '', 'g')" -%}
{%- set landline = '^(?:\\(?(?:\\+|00)86\\)?[ -]?\\(?0?|\\(?0)(10|2\\d|[3-9]\\d\\d)\\)?[ -]?([2-9]\\d{2,3})[ -]?(\\d{4})(?:(?:-|转|分机)(\\d{1,6}))?$' -%}
case
    when regexp_full_match({{ text }}, '1[3-9]\d{9}') then {{ text }}
    when regexp_full_match({{ national }}, '(86)?1[3-9]\d{9}') then right({{ national }}, 11)
    when regexp_matches({{ text }}, '{{ landline }}') then rtrim(regexp_replace({{ text }}, '{{ landline }}', '0\1-\2\3-\4'), '-')
    when regexp_full_match({{ national }}, '[48]00\d{7}|[2-9]\d{6,7}') then {{ national }}
end
{%- endmacro %}
