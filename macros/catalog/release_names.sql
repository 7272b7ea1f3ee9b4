{# What ends the title in a release name. Latin markers are whole words, so "Avatar" holds no "avi". #}
{% macro release_marker_pattern() -%}
    {%- set number = qingxi.numeral_pattern() -%}
    {{- [
        '第 ?' ~ number ~ '(?:' ~ qingxi.episode_link_pattern() ~ '第?' ~ number ~ ')* ?[集话期]',
        qingxi.episode_count_pattern(),
        '\\b\\d{1,4}(?:[-~]\\d{1,4})?[集话]',
        '\\[\\d{1,3}(?:v\\d|-\\d{1,3})?\\]',
        ' - \\d{2,3}\\b',
        '\\b(?:s\\d{1,2}(?:ep?\\d{1,4})*|(?:e|ep[. ]?|episode[. ]?)\\d{1,4})\\b',
        '\\b(?:(?:hd|bd)?\\d{3,4}[pi]|\\d{3,4}x\\d{3,4}|[248]k|u?hd|bd|hdr|hdtv|dvd|blu-?ray|web-?dl|(?:web|bd|dvd|hd)rip)\\b',
        '\\b(?:remux|[xh]\\.?26[45]|hevc)\\b',
        '\\.(?:mp4|mkv|avi|rmvb|rm|flv|ts|m3u8|mov|wmv|iso|torrent)$',
    ] | join('|') -}}
{%- endmacro %}


{# Words that can also be part of a title (我的英语老师), so they are dropped only from its end. #}
{% macro release_tail_pattern() -%}
    (?:[^\pL\pN]|[高超标]清|蓝光|[国粤英日韩双]语|国粤|国英|中英|中文|[中双]字|字幕|全集|完结|大结局|完整版|未删减版?|无水印|在线观看)*
{%- endmacro %}


{% macro release_stem(name) -%}
    regexp_replace({{ name }}, '(?:{{ qingxi.release_marker_pattern() }}).*', '')
{%- endmacro %}


{% macro episode_link_pattern() %} ?[-~–—至到、,+&和] ?{% endmacro %}


{% macro episode_count_pattern() -%}
    {%- set number = qingxi.numeral_pattern() -%}
    (?:[全共]|更新[至到])第? ?{{ number }} ?[集话期]|\b\d{1,4}[集话](?:全(?:[^\p{Han}]|集|$)|完结)
{%- endmacro %}


{# A range (第1-5集, E01-E05) or a list (EP01+02, EP01 EP02) is no one episode. #}
{% macro names_several_episodes(name) -%}
    {%- set number, link = qingxi.numeral_pattern(), qingxi.episode_link_pattern() -%}
    {%- set latin = '\\b(?:s\\d{1,2}ep?|e|ep[. ]?|episode[. ]?)' -%}
    {%- set joined = [
        latin ~ '\\d{1,4}(?:(?:ep?|[-~+&])\\d{1,3}|' ~ link ~ '\\d{2,3}| 0\\d)(?:[^\\w.]|\\.\\D|\\.\\d{3}|$)',
        '第 ?' ~ number ~ link ~ '第?' ~ number ~ '(?:' ~ link ~ number ~ ')* ?[集话期]',
        '\\d[-~–—至到、,+&]\\d+[集话期]|\\[\\d\\d\\] ?\\[\\d\\d\\]| - \\d{2,3}[-~+&]\\d{2,3}\\b',
    ] | join('|') -%}
    (
        {{ qingxi.regex_matches(name, joined) }}
        {%- for marker in [latin ~ '0*(\\d{1,4})\\b', '第 ?0*(' ~ number ~ ') ?[集话]'] %}
        or case
            when {{ qingxi.regex_matches(name, marker ~ '.*' ~ marker) }}
                then list_unique({{ qingxi.regex_extract_all(name, marker, 1) }}) > 1
            else false
        end
        {%- endfor %}
    )
{%- endmacro %}


{# A bare 39集 is a count if the name goes on to number its episode. #}
{% macro release_episode(name) -%}
    {%- set marked = '第 ?(' ~ qingxi.numeral_pattern() ~ ') ?[集话期]|\\b(?:s\\d{1,2}ep?|e|ep[. ]?|episode[. ]?)(\\d{1,4})\\b()' -%}
    {%- set bare = '\\b(\\d{1,4})[集话]|\\[(\\d{1,3})(?:v\\d)?\\]| - (\\d{2,3})\\b' -%}
    {%- call(rest) qingxi.let(qingxi.regex_replace(name, qingxi.episode_count_pattern(), ' '), '_rest') -%}
        {%- set digits -%}
            coalesce(
                {%- for pattern in [marked, bare] %}
                nullif({% call(found) qingxi.let(qingxi.regex_parts(rest, pattern, ['a', 'b', 'c']), '_found') -%}
                    concat(_found.a, _found.b, _found.c)
                {%- endcall %}, ''){{ ',' if not loop.last }}
                {%- endfor %}
            )
        {%- endset -%}
        case when not {{ qingxi.names_several_episodes(rest) }} then {{ qingxi.chinese_integer(digits) }} end
    {%- endcall -%}
{%- endmacro %}


{% macro season_ordinals() %}
    {{ return(['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth']) }}
{% endmacro %}


{# Unlike S02, these can belong to a title (Open Season 2), so they are no markers. #}
{% macro season_words_pattern() -%}
    {{- [
        '第 ?(' ~ qingxi.numeral_pattern() ~ ') ?[季部]',
        '\\b(?:(\\d{1,2})(?:st|nd|rd|th)|(' ~ qingxi.season_ordinals() | join('|') ~ '))[. -]?season\\b',
        '\\bseason[. -]?(\\d{1,2})\\b',
    ] | join('|') -}}
{%- endmacro %}


{# 第四季度 is a quarter of the year. #}
{% macro season_in_words(name) -%}
    case when regexp_matches({{ name }}, '[季部]|season') then {% call(found) qingxi.let(
        'regexp_extract(replace(' ~ name ~ ", '季度', ''), '" ~ qingxi.season_words_pattern() ~ "', ['a', 'b', 'ordinal', 'c'])",
        '_found'
    ) -%}
        coalesce(
            list_position({{ qingxi.season_ordinals() }}, _found.ordinal),
            {{ qingxi.chinese_integer('concat(_found.a, _found.b, _found.c)') }}
        )
    {%- endcall %} end
{%- endmacro %}


{% macro release_tags_pattern() -%}
    ^(?:[\s.-]*(?:\[[^\]]*\]|\([^)]*\)|[^\s.\[]*www\.[a-z0-9-]+(?:\.(?:com|net|org|cn|cc|co|tv|me))+\b))*
{%- endmacro %}
