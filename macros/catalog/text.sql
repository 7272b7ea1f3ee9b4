{% macro one_line(text) -%}
    {{ qingxi.clean_text('regexp_replace(' ~ qingxi.composed(text) ~ ", '[" ~ qingxi.space_characters() ~ "]+', ' ', 'g')") }}
{%- endmacro %}


{# The comma of "Downey, Jr." separates nothing. #}
{% macro split_names(text) -%}
    list_filter(
        regexp_split_to_array(
            {{ qingxi.one_line("regexp_replace(regexp_replace(" ~ text ~ ", ',( [JS]r\\b)', '\\1', 'g'), '[\\r\\n\\t]+', '/', 'g')") }},
            ' ?[{{ qingxi.list_separators() }}/／] ?'
        ),
        lambda part: part != '' and not {{ qingxi.is_placeholder('part') }}
    )
{%- endmacro %}


{% macro unless_placeholder(text) -%}
    case when not {{ qingxi.is_placeholder('trim(' ~ text ~ ')') }} then {{ text }} end
{%- endmacro %}


{# Crawlers print a list as ['甲', '乙'], and JSON as ["甲","乙"]. An apostrophe inside a name stays. #}
{% macro unlisted(text) -%}
    {%- set item = '(?:\'[^\']*\'|"[^"]*")' -%}
    {%- call(list) qingxi.let(text, '_list') -%}
        case
            when {{ qingxi.regex_matches(list, '^\\[(?:' ~ item ~ '(?:, *' ~ item ~ ')*)?\\]$') }}
                then {{ qingxi.regex_replace(list ~ '[2:-2]', '\'([^\']*)\'|"([^"]*)"', '$1$2') }}
            else {{ list }}
        end
    {%- endcall -%}
{%- endmacro %}


{# N/A must go before its slash splits it. #}
{% macro slashed(text) -%}
    nullif(array_to_string({{ qingxi.split_names(qingxi.unlisted(qingxi.unless_placeholder(text))) }}, '/'), '')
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
    {{ qingxi.parse_number('regexp_replace(' ~ text ~ ", '(?:" ~ qingxi.magnitude_pattern() ~ ")次?$|次$', '')") }}
    * {{ qingxi.magnitude('regexp_extract(' ~ text ~ ", '" ~ qingxi.magnitude_pattern() ~ "')") }}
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


{% macro site_key(site) -%}
    {{ qingxi.match_key(qingxi.composed(site)) }}
{%- endmacro %}
