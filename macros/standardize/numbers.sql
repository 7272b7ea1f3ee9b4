{% macro parse_number(x) -%}
    {%- call(raw) qingxi.let(x, '_raw') -%}
        case
            when {{ qingxi.regex_matches(raw, '^-?[0-9]{1,30}(?:[.][0-9]+)?$') }} then cast({{ raw }} as double)
            when {{ raw }} <> '' then {% call(text) qingxi.let(qingxi.parser_input(raw), '_text') -%}
                {{ qingxi.written_number(text) }}
            {%- endcall %}
        end
    {%- endcall -%}
{%- endmacro %}


{#- `text` is a column or a bound name that has been through parser_input. -#}
{% macro written_number(text) -%}
    {%- set exponent = '(?:E[-+]?[0-9]{1,2})?$' -%}
    {%- set with_point = '^[-+−]?(?:(?:[0-9]{1,30}|[1-9][0-9]{0,2}(?:[, ][0-9]{3}){1,9})(?:[.][0-9]*)?|[.][0-9]+)' -%}
    {%- set with_comma = '^[-+−]?(?:[0-9]{1,30}|[1-9][0-9]{0,2}(?:[. ][0-9]{3}){1,9}),[0-9]+' -%}
    cast(case
        when {{ qingxi.regex_matches(text, with_point ~ exponent) }} then translate({{ text }}, '−, ', '-')
        when {{ qingxi.regex_matches(text, with_comma ~ exponent) }} then translate({{ text }}, '−,. ', '-.')
    end as double)
{%- endmacro %}


{% macro chinese_integer(x) -%}
    {%- call(digits) qingxi.let("translate(" ~ x ~ ", '〇零一二两三四五六七八九', '001223456789')", '_digits') -%}
        {%- set places = qingxi.regex_parts(
            digits, '^(?:([1-9])千0?)?(?:([1-9])百0?)?(?:([1-9]?)(十))?([1-9]?)$', ['thousands', 'hundreds', 'tens', 'ten', 'ones']
        ) -%}
        case
            when {{ qingxi.regex_matches(digits, '^[0-9]{1,9}$') }} then cast({{ digits }} as int)
            when {{ digits }} <> '' then {% call(p) qingxi.let(places, '_places') -%}
                nullif(
                    cast('0' || {{ p }}.thousands as int) * 1000 + cast('0' || {{ p }}.hundreds as int) * 100
                    + greatest(cast('0' || {{ p }}.tens as int), length({{ p }}.ten)) * 10 + cast('0' || {{ p }}.ones as int),
                    0
                )
            {%- endcall %}
        end
    {%- endcall -%}
{%- endmacro %}
