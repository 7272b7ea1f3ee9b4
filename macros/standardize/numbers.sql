{% macro parse_number(x) -%}
    {%- call(raw) qingxi.let(x, '_raw') -%}
        case
            when {{ qingxi.regex_matches(raw, '^-?[0-9]{1,30}(?:[.][0-9]+)?$') }} then cast({{ raw }} as double)
            when {{ raw }} <> '' then {% call(text) qingxi.let(qingxi.with_exponent(qingxi.parser_input(raw)), '_text') -%}
                {{ qingxi.written_number(text) }}
            {%- endcall %}
        end
    {%- endcall -%}
{%- endmacro %}


{#- In 1.2×103 the 3 may or may not have been raised, so a power needs a superscript, a caret or a minus sign. -#}
{% macro with_exponent(x) -%}
    {%- set raised = '⁺⁻⁰¹²³⁴⁵⁶⁷⁸⁹' -%}
    {%- call(text) qingxi.let(x, '_power') -%}
        case
            when {{ qingxi.regex_matches(text, '^[^' ~ raised ~ ']*[0-9] ?[×X*] ?10(?:[' ~ raised ~ ']+|(?:\\^[-+−]?|[-−])[0-9]+)$') }}
                then translate({{ qingxi.regex_replace(text, ' ?[×X*] ?10\\^?', 'E') }}, '−{{ raised }}', '-+-0123456789')
            else {{ text }}
        end
    {%- endcall -%}
{%- endmacro %}


{#- `text` is a column or a bound name that has been through parser_input. -#}
{% macro written_number(text) -%}
    {%- set exponent = '(?:E[-+]?[0-9]{1,2})?$' -%}
    {%- set with_point = '^[-+−]?(?:(?:[0-9]{1,30}|[1-9][0-9]{0,2}(?:[, ][0-9]{3}){1,9})(?:[.][0-9]*)?|[.][0-9]+)' -%}
    {%- set with_comma = '^[-+−]?(?:[0-9]{1,30}|[1-9][0-9]{0,2}(?:[. ][0-9]{3}){1,9}),[0-9]+' -%}
    {%- set with_thousands_points = '^[-+−]?[1-9][0-9]{0,2}(?:[.][0-9]{3}){2,9}$' -%}
    cast(case
        when {{ qingxi.regex_matches(text, with_point ~ exponent) }} then translate({{ text }}, '−, ', '-')
        when {{ qingxi.regex_matches(text, with_comma ~ exponent ~ '|' ~ with_thousands_points) }}
            then translate({{ text }}, '−,. ', '-.')
    end as double)
{%- endmacro %}


{#- `1,2号泵` is no number, so only a bound, a sign or a unit may stand beside the digits. `1.234.567` shows a decimal
    comma by its thousands; with one more group it could be an IP address. -#}
{% macro shows_decimal_mark(x, mark) -%}
    {%- set own, other = ('[,]', '[. ]') if mark == ',' else ('[.]', '[, ]') -%}
    {%- set forms = [
        '[0-9]+' ~ own ~ '(?:[0-9]{1,2}|[0-9]{4,})',
        '(?:0|[0-9]{4,}|[0-9]{1,3}(?:' ~ other ~ '[0-9]{3})+)' ~ own ~ '[0-9]{3}',
        '[1-9][0-9]{0,2}(?:' ~ ('[.]' if mark == ',' else '[,]') ~ '[0-9]{3}){2}',
    ] -%}
    {{ qingxi.regex_matches(x, '^[-+−<>≤≥=¥￥ ]*(?:' ~ forms | join('|') ~ ') *(?:[A-Za-zµμ°℃%元吨米万萬亿億][^,.]*)?$') }}
{%- endmacro %}


{#- A cheap screen that spares plain numbers the pattern of shows_decimal_mark. -#}
{% macro shows_decimal_comma(x) -%}
    case when contains({{ x }}, ',') or {{ x }} like '%.___.%' then {{ qingxi.shows_decimal_mark(x, ',') }} end
{%- endmacro %}


{#- `convention` is what the other numbers of the file show: 'comma', 'mixed', or null for no decimal comma. -#}
{% macro settled_number(x, convention) -%}
    {%- set either_way = '^[^0-9,.]*[1-9][0-9]{0,2}[%s][0-9]{3}(?:[^0-9,.][^,.]*)?$' -%}
    case
        when {{ convention }} is null then {{ x }}
        when {{ qingxi.regex_matches(x, either_way | format(',')) }}
            then case when {{ convention }} = 'comma' then replace({{ x }}, ',', '.') end
        when {{ convention }} = 'mixed' or not {{ qingxi.regex_matches(x, either_way | format('.')) }} then {{ x }}
    end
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
