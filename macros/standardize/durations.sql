{% macro parse_duration(x, unit="'s'") -%}
    {%- set unit_ms -%}
        case {{ unit }} when 'ms' then 1 when 'min' then 60000 when 'h' then 3600000 when 'd' then 86400000 else 1000 end
    {%- endset -%}
    {%- call(raw) qingxi.let(x, '_raw') -%}
        {%- set seconds -%}
            case
                when {{ qingxi.regex_matches(raw, '^-?[0-9]{1,30}(?:[.][0-9]+)?$') }}
                    then cast({{ raw }} as double) * {{ unit_ms }} / 1000
                when {{ qingxi.regex_matches(raw, '^[0-9]{1,2}:[0-5][0-9]:[0-5][0-9]$') }}
                    then cast(left({{ raw }}, length({{ raw }}) - 6) as int) * 3600
                        + cast(substr({{ raw }}, -5, 2) as int) * 60 + cast(right({{ raw }}, 2) as int)
                when {{ raw }} <> '' then {% call(text) qingxi.let(qingxi.parser_input(raw), '_text') -%}
                    coalesce(
                        {{ qingxi.written_number(text) }} * {{ unit_ms }} / 1000,
                        {{ qingxi.written_duration(text) }}
                    )
                {%- endcall %}
            end
        {%- endset -%}
        {#- Past 3,000 years a number is no duration, and adding it to a time could overflow. -#}
        {%- call(n) qingxi.let(seconds, '_seconds') -%}
            case when abs({{ n }}) < 1e11 then cast(round({{ n }}) as bigint) end
        {%- endcall -%}
    {%- endcall -%}
{%- endmacro %}


{% macro duration_unit_of(header) -%}
    {%- set names = {
        'ms': '毫秒|ms|msecs?|millis(?:econds?)?', 'min': '分钟?|mins?|minutes?', 'h': '小时|h|hrs?|hours?', 's': '秒|s|secs?|seconds?',
    } -%}
    {%- call(key) qingxi.let(qingxi.match_key(header), '_header') -%}
        case
            {%- for unit, name in names.items() %}
            when {{ qingxi.regex_matches(key, '[(\\[/_:](?:' ~ name ~ ')[)\\]]?$') }} then '{{ unit }}'
            {%- endfor %}
        end
    {%- endcall -%}
{%- endmacro %}


{% macro written_duration(text) -%}
    {%- set amount = '(?:([0-9]+(?:[.][0-9]+)?) ?(?:' -%}
    {%- set pattern = '^(-)?P?' ~ amount ~ '天|DAYS?|D))?[T, ]*' ~ amount ~ '个?小时|时|HOURS?|HRS?|H))? ?'
        ~ amount ~ '分钟?|MINUTES?|MINS?|M))? ?' ~ amount ~ '秒钟?|SECONDS?|SECS?|S))? ?' ~ amount ~ '毫秒|MS))?$' -%}
    {#- A spreadsheet shows a duration as a time on its day 0, 1899-12-31, or on the days after it. -#}
    {%- set with_units = qingxi.regex_rewrite(text, [
        ('^1899[-/]12[-/]3[01][ T]|^1900[-/]0?1[-/]([0-9]{1,2})[ T]', '0$1D'),
        ('([0-9]+):([0-5]?[0-9]):([0-5]?[0-9](?:[.][0-9]+)?)$', '$1H$2M$3S'),
        ('^(-?[0-9]+):([0-5][0-9](?:[.][0-9]+)?)$', '$1M$2S'),
    ]) -%}
    {%- set parts = qingxi.regex_parts(
        with_units, pattern, ['sign', 'days', 'hours', 'minutes', 'seconds', 'millis']
    ) -%}
    case
        when {{ qingxi.regex_matches(text, '[AP]M$|[上下]午') }} then {{ qingxi.written_clock(text) }}
        {#- Without a T, ISO 8601's M is months. #}
        when not {{ qingxi.regex_matches(text, '^-?P[^T]*M') }} then {% call(p) qingxi.let(parts, '_parts') -%}
            case when {{ p }}.days || {{ p }}.hours || {{ p }}.minutes || {{ p }}.seconds || {{ p }}.millis <> '' then
                case when {{ p }}.sign = '-' then -1 else 1 end * (
                    {%- for part, size in [('days', 86400), ('hours', 3600), ('minutes', 60), ('seconds', 1)] %}
                    cast('0' || {{ p }}.{{ part }} as double) * {{ size }} +
                    {%- endfor %}
                    cast('0' || {{ p }}.millis as double) / 1000
                )
            end
        {%- endcall %}
    end
{%- endmacro %}
