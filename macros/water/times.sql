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


{# A spreadsheet's date ends in a midnight that nobody wrote. A time that has a clock of its own is left alone. #}
{% macro water_with_clock(time, others) -%}
    {%- set date = qingxi.regex_replace('trim(' ~ time ~ ')', '[ T]0?0:00(?::00)?$') -%}
    {%- set is_clock = qingxi.regex_matches('other', '^\\D{0,3}\\d{1,2}(?:\\d\\d|\\d{4}|[:：时点].*)? *$') -%}
    coalesce(
        case
            when not {{ qingxi.regex_matches(date, '^$|[:：时点]|\\d{9}') }}
                then {{ date }} || ' ' || trim(list_filter({{ others }}, lambda other: {{ is_clock }})[1])
        end,
        {{ time }}
    )
{%- endmacro %}
