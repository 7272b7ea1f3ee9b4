{# Yuan from `1,200.5万元`, `¥300` or `壹佰万元整`. `unit` is SQL for the unit of a bare number, such as '万元'. #}
{% macro parse_amount(text, unit="'元'") -%}
{%- set bare = "regexp_replace(" ~ text ~ ", '(?i)\\(?(人民币|人民幣|RMB|CNY)\\)?|[¥￥ ]|[整正]$', '', 'g')" -%}
{%- set figures = '[-+]?([1-9]\\d{0,2}(,\\d{3}){1,4}|\\d{1,15})(\\.\\d+)?' -%}
{%- set with_comma = '[-+]?(([1-9]\\d{0,2}(\\.\\d{3}){1,4}|\\d{1,15}),\\d\\d?|[1-9]\\d{0,2}(\\.\\d{3}){2,4})' -%}
{%- set unit_words = '([十百千]?[万萬]|[万萬]?[亿億]|千)?[元圆]?' -%}
{%- set foreign_currency = "ltrim(" ~ unit ~ ", '十百千万萬亿億元圆')" -%}
{%- set stated_unit = "coalesce(nullif(regexp_extract(" ~ bare ~ ", '\\D*$'), '') || " ~ foreign_currency ~ ", " ~ unit ~ ")" -%}
case
    when regexp_full_match({{ text }}, '-?\d{1,15}(\.\d+)?') then {{ qingxi.amount_in_yuan(text, unit) }}
    when regexp_full_match({{ bare }}, '{{ figures }}{{ unit_words }}')
        then {{ qingxi.amount_in_yuan("replace(regexp_extract(" ~ bare ~ ", '" ~ figures ~ "'), ',', '')", stated_unit) }}
    when regexp_full_match({{ bare }}, '{{ with_comma }}{{ unit_words }}')
        then {{ qingxi.amount_in_yuan("translate(regexp_extract(" ~ bare ~ ", '^[-+0-9.,]+'), ',.', '.')", stated_unit) }}
    else cast({{ qingxi.amount_in_capitals(bare) }} as decimal(24, 4))
end
{%- endmacro %}


{% macro yuan_pattern() %}人民[币幣]|rmb|cny{% endmacro %}


{% macro amount_in_yuan(figures, unit) -%}
try(cast(
    cast({{ figures }} as decimal(28, 12)) * {{ qingxi.magnitude("rtrim(" ~ unit ~ ", '元圆')") }} as decimal(24, 4)
))
{%- endmacro %}


{% macro magnitude(word) -%}
case translate({{ word }}, '萬億', '万亿')
    when '' then 1 when '千' then 1000 when '万' then 10000 when '十万' then 100000 when '百万' then 1000000
    when '千万' then 10000000 when '亿' then 100000000 when '万亿' then 1000000000000
end
{%- endmacro %}


{# The capitals of cheques and licences only: everyday forms such as 一万五 can be read in two ways. #}
{% macro amount_in_capitals(text) -%}
{%- set group = '((?:\\d仟)?(?:\\d佰)?(?:\\d?拾)?\\d?)' -%}
{%- set form = '^(?:' ~ group ~ '亿)?(?:' ~ group ~ '万)?(?:' ~ group ~ '元)?(?:(\\d)角)?(?:(\\d)分)?$' -%}
case when regexp_full_match({{ text }}, '零?[壹贰叁肆伍陆柒捌玖拾].*[万亿元圆角分]') and not regexp_matches({{ text }}, '\d') then
    list_sum(list_transform(
        regexp_extract_all(
            nullif(regexp_extract(translate({{ text }}, '壹贰叁肆伍陆柒捌玖圆零', '123456789元'), '{{ form }}'), ''),
            '[^亿万元角分]+.'
        ),
        lambda part: list_sum(list_transform(
            regexp_extract_all(part, '\d[仟佰拾]?|拾'),
            lambda term: coalesce(try_cast(term[1] as integer), 1)
            * case term[-1] when '仟' then 1000 when '佰' then 100 when '拾' then 10 else 1 end
        ))::integer * cast(
            case part[-1] when '亿' then 100000000 when '万' then 10000 when '元' then 1 when '角' then 0.1 else 0.01 end
            as decimal(19, 2)
        )
    ))
end
{%- endmacro %}
