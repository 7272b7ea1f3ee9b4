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
                coalesce(cast(nullif({{ qingxi.parse_numeral('regexp_extract(' ~ key ~ ', ' ~ season ~ ', 1)') }}, 1) as text), '')
            )
            else {{ key }}
        end
    {%- endcall -%}
{%- endmacro %}


{% macro numeral_pattern() %}[0-9零〇一二两三四五六七八九十百千]+{% endmacro %}


{% macro parse_numeral(text) -%}
    {%- call(numeral) qingxi.let(text, '_numeral') -%}
        case when {{ numeral }} != '' then coalesce(try_cast({{ numeral }} as integer), try_cast(list_sum(list_transform(
            regexp_extract_all(translate({{ numeral }}, '零〇一二两三四五六七八九', '001223456789'), '\d?[十百千]|\d+$'),
            lambda term: coalesce(
                try_cast(term as double), coalesce(try_cast(term[:-2] as double), 1) * 10 ** strpos('十百千', term[-1])
            )
        )) as integer)) end
    {%- endcall -%}
{%- endmacro %}


{% macro one_line(text) -%}
    {{ qingxi.clean_text('regexp_replace(nfc_normalize(' ~ text ~ "), '[" ~ qingxi.space_characters() ~ "]+', ' ', 'g')") }}
{%- endmacro %}


{# The comma of "Downey, Jr." separates nothing. #}
{% macro split_names(text) -%}
    list_filter(
        regexp_split_to_array(
            {{ qingxi.one_line("regexp_replace(regexp_replace(" ~ text ~ ", ',( [JS]r\\b)', '\\1', 'g'), '[\\r\\n\\t]+', '/', 'g')") }},
            ' ?[,，、/／;；|｜] ?'
        ),
        lambda part: lower(part) not in ('', '-', '--', '无', '無', '暂无', '暫無', '未知', '不详', '不詳', 'null', 'unknown')
    )
{%- endmacro %}


{% macro slashed(text) -%}
    nullif(array_to_string({{ qingxi.split_names("nullif(nullif(" ~ text ~ ", 'N/A'), 'n/a')") }}, '/'), '')
{%- endmacro %}


{% macro parse_size(text) -%}
    case when {{ text }} is not null then {% call(size) qingxi.let(qingxi.parser_input(text), '_size') -%}
        nullif(try_cast(ceil(
            {{ qingxi.parse_number("regexp_extract(" ~ size ~ ", '^([0-9][^A-Z字]*|[0-9.]+E\\+?[0-9]+) ?(?:[KMGTP]I?)?(?:B|BYTES?|字节)?$', 1)") }}
            * 1024 ** strpos('KMGTP', coalesce(nullif(regexp_extract({{ size }}, '[0-9 ]([KMGTP])', 1), ''), '-'))
        ) as bigint), 0)
    {%- endcall %} end
{%- endmacro %}


{% macro title_category(channel) -%}
    case
        when regexp_matches({{ channel }}, '动漫|动画|卡通|番剧|\b(anime|animation|cartoon)') then 'animation'
        when regexp_matches({{ channel }}, '综艺|\bvariety') then 'variety'
        when regexp_matches({{ channel }}, '电影|影片|\b(film|movie)') then 'film'
        when regexp_matches({{ channel }}, '剧集|(电视|连续|[网短美英韩日港台泰])剧|\b(series|tv)\b') then 'series'
    end
{%- endmacro %}


{% macro parse_count(text) -%}
    {{ qingxi.parse_number('regexp_replace(' ~ text ~ ", '[万萬亿億]次?$|次$', '')") }}
    * case when regexp_matches({{ text }}, '[万萬]') then 1e4 when regexp_matches({{ text }}, '[亿億]') then 1e8 else 1 end
{%- endmacro %}


{% macro indented(text) -%}
    '  ' || nullif(array_to_string(
        list_filter(
            list_transform(regexp_split_to_array({{ text }}, '[\r\n]+'), lambda _paragraph: {{ qingxi.one_line('_paragraph') }}),
            lambda _paragraph: _paragraph is not null
        ),
        chr(10) || '  '
    ), '')
{%- endmacro %}


{# `names` and `keys` are parallel lists. #}
{% macro new_names(names, keys, known_keys) -%}
    nullif(array_to_string(list_filter(
        {{ names }},
        lambda _name, _at: list_position({{ keys }}, {{ keys }}[_at]) = _at and not list_contains({{ known_keys }}, {{ keys }}[_at])
    ), '/'), '')
{%- endmacro %}


{% macro joined_text(fields) -%}
    concat_ws(';', {{ fields | join(', ') }})
{%- endmacro %}
