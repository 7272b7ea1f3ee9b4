{% macro is_percent_encoded(x) -%}
    {{ qingxi.regex_matches(x, '(?i)%(?:25)?[89a-f][0-9a-f]%[0-9a-f]{2}|%20') }}
{%- endmacro %}


{#- Some collectors encode twice. In a text that is encoded throughout, a plus sign is a space. -#}
{% macro percent_decoded(x) -%}
    {%- set spaced -%}
        replace({{ x }}, '+', case when {{ qingxi.regex_matches(x, '[^!-~]|%20') }} then '%2B' else '%20' end)
    {%- endset -%}
    case when not {{ qingxi.regex_matches(x, '(?i)%[0-9a-f]?(?:[^0-9a-f]|$)') }}
        then {{ qingxi.try_url_decode(qingxi.regex_replace(spaced, '(?i)%25([89a-f][0-9a-f]|20)', '%$1')) }}
    end
{%- endmacro %}


{#- Unknown is a film. -#}
{% macro is_program_placeholder(x) -%}
    ({{ qingxi.is_placeholder(x) }} and {{ x }} <> 'Unknown' or {{ qingxi.regex_matches(
        x, '^(?:(?:暂无|无|未知)(?:节目(?:信息|单|名称?)?|数据|信息)|精彩节目|以播出为准|[-—_/]+)$'
    ) }})
{%- endmacro %}


{% macro without_picture_quality(x) -%}
    {%- set chinese = '(?:[超全]?高清|超清|标清)版?' -%}
    {%- set tag = '(?:' ~ chinese ~ '|蓝光版?|(?i:[fu]?hd|sd|[48]k|(?:480|576|720|1080|2160)[pi]))' -%}
    {%- set bracketed = '[(\\[【]' ~ tag ~ '+[)\\]】]' -%}
    {{ qingxi.regex_rewrite(x, [
        ('[' ~ qingxi.space_characters() ~ ']+', ' '),
        ('^' ~ bracketed ~ ' ?(.)', '$1'),
        ('^(.+?)(?:[-_ ]*(?:' ~ bracketed ~ '|' ~ chinese ~ ')|[-_ ]+' ~ tag ~ '+)+$', '$1'),
        ('([0-9一-龥》)])HD$', '$1'),
    ]) }}
{%- endmacro %}


{#- A bare number is part of the title (速度与激情8, Apollo 13) unless a zero, an underscore or a bracket marks it. -#}
{% macro with_numbering_spelled_out(x) -%}
    {{ qingxi.regex_rewrite(x, [
        ('(?i)([^a-z])S([0-9]{1,2})[ .]?EP?([0-9]{1,4})([^0-9a-z]|$)', '$1第$2季第$3集$4'),
        ('(?i)([^a-z])(?:EP|Episode)[ .]?([0-9]{1,4})$', '$1第$2集'),
        ('([一-龥》] ?| )E([0-9]{2,3})$', '$1第$2集'),
        ('(?i)([^a-z])Season ?([0-9]{1,2})([^0-9]|$)', '$1第$2季$3'),
        ('(.)[(\\[【] ?([0-9]{1,3}|[一二三四五六七八九十百零]+)集? ?[)\\]】]$', '$1第$2集'),
        ('[(\\[【](第[^()]{1,7}[季集期])[)\\]】]', '$1'),
        ('(》[-_ ]*|第[^第]{1,4}季[-_ ]*|[^0-9]_|[一-龥][0-9]_)([0-9]{1,3})集?$', '$1第$2集'),
        ('([^0-9 ] ?[- ] ?|[一-龥][0-9] )(0[1-9][0-9]?)集?$', '$1第$2集'),
        ('([^ -~月第])(0[1-9])集?$', '$1第$2集'),
        ('^《([^《》]+)》', '$1 '),
    ]) }}
{%- endmacro %}
