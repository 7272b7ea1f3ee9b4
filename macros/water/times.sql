{# A time in the formats and zone of its file, whose settings are columns of the same row. #}
{% macro water_time(x, kind) -%}
    {{ qingxi.parse_time(x, 'time_format', 'source_zone', qingxi.time_formats([kind])) }}
{%- endmacro %}


{% macro water_to_local(instant) -%}
    {{ qingxi.unix_to_local_time(qingxi.epoch_seconds(instant)) }}
{%- endmacro %}


{# China's clocks have not moved since 1991, and a zone look-up costs more than the rest of a reading's checks. #}
{% macro water_to_utc(local_time) -%}
    case
        {%- if qingxi.local_zone() == 'Asia/Shanghai' %}
        when {{ local_time }} >= timestamp '1992-01-01' then {{ local_time }} - interval 8 hour
        {%- endif %}
        when {{ local_time }} is not null
            then {{ qingxi.convert_zone(local_time, qingxi.text_literal(qingxi.local_zone()), "'UTC'") }}
    end
{%- endmacro %}


{# The date and the clock may stand in either column. A spreadsheet's date ends in a midnight that nobody wrote. A time
   that has both is left alone. A summary in place of the clock is joined too, so that it cannot pass for midnight. #}
{% macro water_with_clock(time, others) -%}
    {%- set clock = '^ *(?:\\D{0,3}\\d{1,2}(?:\\d\\d|\\d{4}|[:：时点].*|[.h]\\d+)?|[日月]?(?:平?均值?|最[大小高低]值?)) *$' -%}
    {%- set is_clock = qingxi.regex_matches('cell', clock) ~ ' or ' ~ qingxi.names_a_total('trim(cell)') -%}
    {%- set cells = 'list_prepend(' ~ time ~ ', ' ~ others ~ ')' -%}
    {%- set dated = 'coalesce(list_filter(' ~ cells ~ ", lambda cell: trim(cell) <> '' and not (" ~ is_clock ~ '))[1], ' ~ time ~ ')' -%}
    coalesce(
        {%- call(date) qingxi.let(qingxi.regex_replace('trim(' ~ dated ~ ')', '[ T]0?0:00(?::00)?$'), '_date') %}
            case
                when trim({{ time }}) <> '' and not {{ qingxi.regex_matches(date, '[:：时点]|\\d{9}') }}
                    then {{ date }} || ' ' || trim(list_filter(
                        {{ cells }}, lambda cell: trim(cell) <> {{ date }} and ({{ is_clock }})
                    )[1])
            end
        {%- endcall %},
        {{ time }}
    )
{%- endmacro %}


{% macro water_bare_clock_pattern() %}{{ return(' (\\d{1,6})$') }}{% endmacro %}


{# `width` is 2 for hours, 4 for HHMM and 6 for HHMMSS. Among longer clocks, 11 may still be an hour, and is left unread. #}
{% macro water_with_colons(time, width) -%}
    {%- set pattern = qingxi.water_bare_clock_pattern() -%}
    coalesce(
        case when {{ width }} is not null then {% call(clock) qingxi.let(qingxi.regex_extract(time, pattern), '_clock') -%}
            case when {{ width }} = 2 or length({{ clock }}) > 2 or {{ clock }} in ('0', '00') then
                left({{ time }}, -length({{ clock }}))
                || {{ qingxi.regex_replace('rpad(lpad(' ~ clock ~ ', ' ~ width ~ ", '0'), 6, '0')", '(..)(..)(..)', '$1:$2:$3') }}
            end
        {%- endcall %} end,
        {{ time }}
    )
{%- endmacro %}
