{#
    The variant characters are looked up once for each distinct text, so `translate` gets a table of a few
    characters instead of three thousand.
#}
{% macro folded(relation, columns) -%}
(
    with texts as (
        select *, regexp_replace(concat({{ columns | join(', ') }}), '[\x00-\x7f]+', '', 'g') as wide_characters
        from {{ relation }}
    ),

    characters as (
        select wide_characters, unnest(string_split(wide_characters, '')) as variant
        from (select distinct wide_characters from texts)
    ),

    foldings as (
        select wide_characters, string_agg(variant, '') as variants, string_agg(simplified, '') as simplifieds
        from characters
        inner join {{ ref('catalog_characters') }} using (variant)
        group by wide_characters
    )

    select
        texts.* exclude (wide_characters) replace (
            {%- for column in columns %}
            lower({{ qingxi.half_width(
                'case when variants is null then ' ~ column ~ ' else translate(' ~ column ~ ', variants, simplifieds) end'
            ) }}) as {{ column }}{{ ',' if not loop.last }}
            {%- endfor %}
        )
    from texts
    left join foldings using (wide_characters)
)
{%- endmacro %}


{% macro letters_of(text) -%}
    regexp_replace({{ text }}, '[^\pL\pN+]+', '', 'g')
{%- endmacro %}


{% macro title_key(text) -%}
    {%- set season = "'第(" ~ qingxi.numeral_pattern() ~ ")季'" -%}
    {%- call(key) qingxi.let(qingxi.letters_of('translate(' ~ text ~ ", 'ⅱⅲⅳⅴ', '2345')"), '_key') -%}
        case
            when {{ key }} = '' then null
            when contains({{ key }}, '季') then regexp_replace(
                {{ key }},
                {{ season }},
                coalesce(cast(nullif({{ qingxi.chinese_integer('regexp_extract(' ~ key ~ ', ' ~ season ~ ', 1)') }}, 1) as text), '')
            )
            else {{ key }}
        end
    {%- endcall -%}
{%- endmacro %}


{% macro numeral_pattern() %}[0-9零〇一二两三四五六七八九十百千]+{% endmacro %}
