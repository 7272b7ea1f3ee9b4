{% macro annex_a_code(x) -%}
    upper({{ qingxi.regex_extract(qingxi.match_key(x), '^([1-4][1-4][0-9]{8}|pt[01][0-9]{5})(?:[.]0+)?$') }})
{%- endmacro %}


{% macro channel_code_parts(code) -%}
    {%- set is_pay = code ~ " like 'PT%'" -%}
    {{ is_pay }} as is_pay_channel,
    case when not {{ is_pay }} then substr({{ code }}, 1, 7) end as broadcaster_licence,
    case substr({{ code }}, 1, 1)
        when '1' then 'radio' when '2' then 'television' when '3' then 'radio_and_television' when '4' then 'education'
    end as broadcaster_type,
    case substr({{ code }}, 2, 1)
        when '1' then 'central' when '2' then 'province' when '3' then 'prefecture' when '4' then 'county'
    end as broadcaster_level,
    case substr({{ code }}, 1, 3) when 'PT0' then 'province' when 'PT1' then 'national' end as pay_coverage,
    substr({{ code }}, case when {{ is_pay }} then 4 else 3 end, 2) as province_number,
    case when not {{ is_pay }} then substr({{ code }}, 5, 3) end as broadcaster_number,
    right({{ code }}, 3) as channel_number
{%- endmacro %}


{#- 4K and + stay, since they tell channels apart, and so does a break between two numbers. -#}
{% macro channel_fold(x) -%}
    {%- set breaks = '[-‐–—_.·•()\\[\\]【】' ~ qingxi.space_characters() ~ ']' -%}
    {{ qingxi.regex_rewrite('lower(' ~ qingxi.half_width(x) ~ ')', [
        ('([0-9])' ~ breaks ~ '+([0-9])', '$1:$2'),
        ('([^a-z])sd' ~ breaks ~ '*$', '$1'),
        (breaks, ''),
        ('^(.+?)(?:(?:[超全]?高清|超清|标清)(?:频道|版)?|付费|[fu]?hd)+$', '$1'),
    ]) }}
{%- endmacro %}


{#- Too loose for unknown names, where 体育台 and 体育频道 may be two channels. -#}
{% macro channel_lookup(folded) -%}
    {{ qingxi.regex_rewrite(folded, [
        ('^(?:中央广播电视总台|中央电视台|中央台|中央|央视)(?:cctv)?', 'cctv'),
        ('^中国教育(?:电视台|台)?', 'cetv'),
        ('^(cctv|cetv)[第0]?([1-9一二三四五六七八九十]+0?[+]?)[台套]?', '$1$2'),
        ('(?:频道|台)$', ''),
    ]) }}
{%- endmacro %}
