{# GB 32100. Form and check are apart, because some early codes were issued with a wrong check character. #}
{% macro credit_code(text) -%}
case
    when regexp_full_match(upper({{ text }}), '[1-9A-HJ-NPQRTUWXY][0-9A-HJ-NPQRTUWXY]\d{6}[0-9A-HJ-NPQRTUWXY]{10}')
        then upper({{ text }})
end
{%- endmacro %}


{% macro credit_code_check_character(code) -%}
{%- set alphabet = "'0123456789ABCDEFGHJKLMNPQRTUWXY'" -%}
substr({{ alphabet }}, 1 + (31 - (
    {%- for place in range(17) %}
    {{ '+ ' if not loop.first }}{{ 3 ** place % 31 }} * (strpos({{ alphabet }}, substr({{ code }}, {{ place + 1 }}, 1)) - 1)
    {%- endfor %}
) % 31) % 31, 1)
{%- endmacro %}
