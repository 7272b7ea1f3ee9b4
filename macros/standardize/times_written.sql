{#- Every spelling of a time that the fast paths of parse_time leave. -#}
{% macro written_time(raw, source_zone) -%}
    {%- set unix = '^(?:[3-9][0-9]{8}|[12][0-9]{9}(?:[0-9]{3}){0,3})(?:[.][0-9]+)?$' -%}
    {%- set serial = '^[1-6][0-9]{4}(?:[.,][0-9]+)?$' -%}
    {%- call(text) qingxi.let(qingxi.parser_input(raw), '_text') -%}
        case
            when {{ qingxi.regex_matches(text, unix) }}
                then {{ qingxi.unix_to_local_time('cast(' ~ qingxi.regex_extract(text, '^([0-9]{9,10})') ~ ' as bigint)') }}
            when {{ qingxi.regex_matches(text, serial) }}
                {#- A spreadsheet counts days, and its day 25569 is 1970-01-01. #}
                then {{ qingxi.to_local_time(qingxi.from_epoch_seconds(
                    "round((cast(replace(" ~ text ~ ", ',', '.') as double) - 25569) * 86400)"
                ), source_zone) }}
            else {{ qingxi.calendar_time(qingxi.year_first(text), source_zone) }}
        end
    {%- endcall -%}
{%- endmacro %}


{#- Rewrites compact dates, and those with an English month, as year-month-day. -#}
{% macro year_first(text) -%}
    {%- set date = qingxi.compact_date_pattern() -%}
    {%- set day = '([0-9]{1,2})(?:ST|ND|RD|TH)?' -%}
    {%- set weekday = '^(?:MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]*[, ]+|[(]?(?:星期|周)[一二三四五六日天][)]?' -%}
    case when {{ qingxi.regex_matches(text, '^[0-9]{4}[-/.年][^期周]*$') }} then {{ text }} else
    {{ qingxi.regex_rewrite(text, [
        (weekday, ''),
        (date ~ '[-T _]?([0-9]{2})([0-9]{2})([0-9]{2})(?:[0-9]{3})?', '$1-$2-$3 $4:$5:$6'),
        (date ~ '[-T _]?([0-9]{2})([0-9]{2})(?:[.]0+$)?', '$1-$2-$3 $4:$5'),
        (date ~ '(?:[.]0+$)?', '$1-$2-$3'),
        ('^([A-Z]{3}) ([0-9]{1,2}) ([0-9]+:.*) ([0-9]{4})$', '$4-$1-$2 $3'),
        ('^([A-Z]{3,9})[-./ ]+' ~ day ~ '[-,/ ]+([0-9]{4})', '$3-$1-$2'),
        ('^' ~ day ~ '[-./ ]*([A-Z]{3,9})[-.,/ ]*([0-9]{4})(?:[:, ]|$)', '$3-$2-$1 '),
    ]) }} end
{%- endmacro %}


{% macro calendar_time(text, source_zone) -%}
    {%- set months = 'JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEP|OCT|NOV|DEC' -%}
    {%- set date = '([0-9]{4}) ?[-/.年] ?(?:([0-9]{1,2})|(' ~ months ~ ')[A-Z]*) ?[-/.月] ?([0-9]{1,2})' -%}
    {#- CST names several zones, so it says nothing. A zone's name after an offset adds nothing. -#}
    {%- set zone = '(?:CST|(Z|UTC|GMT)? ?(?:([-+])(0?[0-9]|1[0-4])(?::?([0-5][0-9]))?(?: ?[(\\[].*[)\\]]| CST)?)?)' -%}
    {%- set parts = qingxi.regex_parts(
        text,
        '^' ~ date ~ '(?:[日号T ,_]+' ~ qingxi.clock_pattern() ~ ' ?' ~ zone ~ '|[日号 ]*)$',
        ['years', 'months', 'month_name', 'days'] + qingxi.clock_parts() + ['utc', 'sign', 'zone_hours', 'zone_minutes']
    ) -%}
    {%- call(p) qingxi.let(parts, '_parts') -%}
        {%- set midnight -%}
            {{ p }}.years || '-' || case
                when {{ p }}.month_name = '' then {{ p }}.months
                else cast(cast((instr('{{ months }}', {{ p }}.month_name) + 3) / 4 as int) as string)
            end || '-' || {{ p }}.days
        {%- endset -%}
        {%- set seconds -%}
            {{ qingxi.epoch_seconds(qingxi.try_iso_time(midnight)) }}
            + case when {{ p }}.hours = '' then 0 else {{ qingxi.clock_seconds(p) }} end
            - case when {{ p }}.sign = '-' then -60 else 60 end
            * (cast('0' || {{ p }}.zone_hours as int) * 60 + cast('0' || {{ p }}.zone_minutes as int))
        {%- endset -%}
        {%- call(n) qingxi.let(seconds, '_seconds') -%}
            case
                when {{ p }}.utc <> '' or {{ p }}.sign <> '' then {{ qingxi.unix_to_local_time(n) }}
                else {{ qingxi.to_local_time(qingxi.from_epoch_seconds(n), source_zone) }}
            end
        {%- endcall -%}
    {%- endcall -%}
{%- endmacro %}
