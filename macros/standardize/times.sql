{% macro local_zone() %}{{ return(qingxi.setting('timezone')) }}{% endmacro %}


{% macro to_local_time(ts, zone) -%}
    {%- if zone == 'null' -%}
        {{ ts }}
    {%- else -%}
        case
            when {{ zone }} is null then {{ ts }}
            else {{ qingxi.convert_zone(ts, zone, qingxi.text_literal(qingxi.local_zone())) }}
        end
    {%- endif -%}
{%- endmacro %}


{% macro unix_to_local_time(seconds) -%}
    {%- call(n) qingxi.let(seconds, '_unix') -%}
        {%- set converted = qingxi.convert_zone(
            qingxi.from_epoch_seconds(n), "'UTC'", qingxi.text_literal(qingxi.local_zone())
        ) -%}
        {#- China's clocks have not moved since 1991, and a zone look-up costs more than all the parsing. -#}
        {%- if qingxi.local_zone() == 'Asia/Shanghai' -%}
            case when {{ n }} >= 694224000 then {{ qingxi.from_epoch_seconds(n ~ ' + 28800') }} else {{ converted }} end
        {%- else -%}
            {{ converted }}
        {%- endif -%}
    {%- endcall -%}
{%- endmacro %}


{#- coalesce and case are lazy: a value pays only for the readers up to the one that takes it. -#}
{% macro parse_time(x, time_format='null', source_zone='null', known_formats=[]) -%}
    {%- call(raw) qingxi.let(x, '_raw') -%}
        coalesce(
            {%- if known_formats %}
            {{ qingxi.formatted_time(raw, time_format, source_zone, known_formats) }},
            {%- endif %}
            {{ qingxi.to_local_time(qingxi.common_time(raw), source_zone) }},
            case
                when {{ qingxi.regex_matches(raw, '^[12][0-9]{9}(?:[0-9]{3}){0,3}(?:[.][0-9]+)?$') }}
                    then {{ qingxi.unix_to_local_time('cast(substr(' ~ raw ~ ', 1, 10) as bigint)') }}
                when {{ qingxi.regex_matches(raw, qingxi.iso_pattern() ~ ' ?(?:Z|UTC|' ~ qingxi.offset_pattern() ~ ')$') }}
                    then {{ qingxi.zoned_time(qingxi.try_iso_time('substr(' ~ raw ~ ', 1, 19)'), raw) }}
                when {{ qingxi.has_digit(raw) }}
                    then coalesce({{ qingxi.english_time(raw, source_zone) }}, {{ qingxi.written_time(raw, source_zone) }})
            end
        )
    {%- endcall -%}
{%- endmacro %}


{% macro has_digit(raw) %}{{ qingxi.regex_matches(raw, '[0-9０-９]') }}{% endmacro %}


{#- The cast drops offsets and PM and takes `epoch`, so it sees only shapes that have no room for them. -#}
{% macro common_time(raw) -%}
    {%- set clock = '[0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?' -%}
    {%- set unpadded = '^ *[0-9]{4}[-/][0-9]{1,2}[-/][0-9]{1,2}(?:[ T]' ~ clock ~ ' *)?$' -%}
    {%- set chinese = '^[0-9]{4}年[0-9]{1,2}月[0-9]{1,2}日 ?' ~ clock ~ '$' -%}
    {%- set compact_date = qingxi.compact_date_pattern() -%}
    {%- set number = '([0-9]{1,2})' -%}
    {%- set of_six_numbers = [
        compact_date ~ '[T ]([0-9]{2}):([0-9]{2}):([0-9]{2})$',
        compact_date ~ '[T _]([0-9]{2})([0-9]{2})([0-9]{2})$',
        '^([12][0-9]{3})[-/.年]' ~ number ~ '[-/.月]' ~ number ~ '[日T ]+' ~ number ~ '[:时]' ~ number ~ '[:分]' ~ number
            ~ '(?:[.,][0-9]+|:[0-9]{3}|秒)?$',
    ] -%}
    case
        when {{ qingxi.has_shape(raw, '[1-9]???-??-?????:[0-9][0-9]:[0-9][0-9]') }} then {{ qingxi.try_iso_time(raw) }}
        when {{ qingxi.regex_matches(raw, compact_date ~ '(?:[0-9]{4}|[0-9]{6}|[0-9]{9})?$') }}
            then {{ qingxi.try_strptime('rpad(' ~ raw ~ ", 14, '0')", '%Y%m%d%H%M%S') }}
        {#- Unix times and those with a zone are spared the patterns below. #}
        when contains({{ raw }}, '+') or {{ raw }} like '%Z' or {{ qingxi.regex_matches(raw, '^[0-9]{9}') }} then null
        when {{ qingxi.regex_matches(raw, unpadded) }} then {{ qingxi.try_iso_time(raw) }}
        when {{ qingxi.regex_matches(raw, qingxi.iso_pattern() ~ '$') }}
            then {{ qingxi.try_iso_time('substr(' ~ raw ~ ', 1, 19)') }}
        when {{ qingxi.regex_matches(raw, chinese) }} then {{ qingxi.try_iso_time(
            "replace(replace(replace(replace(" ~ raw ~ ", ' ', ''), '年', '-'), '月', '-'), '日', ' ')"
        ) }}
        {%- for pattern in of_six_numbers %}
        when {{ qingxi.regex_matches(raw, pattern) }}
            then {{ qingxi.try_iso_time(qingxi.regex_replace(raw, pattern, '$1-$2-$3 $4:$5:$6')) }}
        {%- endfor %}
    end
{%- endmacro %}


{% macro compact_date_pattern() %}^((?:19|20)[0-9]{2})([0-9]{2})([0-9]{2}){% endmacro %}

{% macro iso_pattern() %}^[0-9]{4}-[0-9]{2}-[0-9]{2}[ T][0-9]{2}:[0-9]{2}:[0-9]{2}(?:[.][0-9]+)?{% endmacro %}

{% macro offset_pattern() %}[-+](?:0[0-9]|1[0-4])(?::?[0-5][0-9])?{% endmacro %}

{#- `raw` is a time as text that ends in Z, UTC, GMT or an offset; `clock` is that time without its zone. -#}
{% macro zoned_time(clock, raw) -%}
    {%- set hhmm -%}
        case
            when {{ raw }} like '%Z' or {{ raw }} like '%C' or {{ raw }} like '%T' then 0
            when substr({{ raw }}, -3, 1) in ('+', '-') then 100 * cast(right({{ raw }}, 3) as int)
            else cast(right(replace({{ raw }}, ':', ''), 5) as int)
        end
    {%- endset -%}
    {%- set offset -%}
        {%- call(n) qingxi.let(hhmm, '_offset') %}{{ qingxi.quotient(n, 100) }} * 3600 + {{ n }} % 100 * 60{% endcall -%}
    {%- endset -%}
    {{ qingxi.unix_to_local_time(qingxi.epoch_seconds(clock) ~ ' - ' ~ offset) }}
{%- endmacro %}


{% macro formatted_time(raw, time_format, source_zone, known_formats) -%}
    case when {{ time_format }} is not null and {{ qingxi.has_digit(raw) }} then
        {% call(text) qingxi.let(qingxi.half_width(qingxi.trim_text(raw)), '_text') -%}
            case {{ time_format }}
                {%- for pattern in known_formats | unique %}
                when {{ qingxi.text_literal(pattern) }} then
                    {% call(parsed) qingxi.let(qingxi.try_strptime(text, pattern | replace('：', ':')), '_parsed') -%}
                        {#- %Y would take the 25 of 03/04/25 for a year of the first century. -#}
                        case when year({{ parsed }}) >= 1000
                            then {{ qingxi.to_local_time(parsed, "'UTC'" if '%z' in pattern | lower else source_zone) }}
                        end
                    {%- endcall %}
                {%- endfor %}
            end
        {%- endcall %}
    end
{%- endmacro %}


{% macro parse_micros(raw) -%}
    cast(rpad(coalesce(
        {{ qingxi.regex_extract(raw, '(?::[0-9]{2}:[0-9]{2}|^[0-9]{10}|^[0-9]{14})[.,:]([0-9]{1,6})') }},
        {{ qingxi.regex_extract(raw, '^(?:[0-9]{10}|[0-9]{14})((?:[0-9]{3}){1,3})$') }}
    ), 6, '0') as int)
{%- endmacro %}


{% macro parse_date(x, time_format='null', known_formats=[]) -%}
    cast({{ qingxi.parse_time(x, time_format=time_format, known_formats=known_formats) }} as date)
{%- endmacro %}
