{#- What web servers, Java and SQL databases print. written_time reads these too, at several times the cost.
    A regex picks the pattern, because one that fails costs more than one that fits. -#}
{% macro english_time(raw, source_zone) -%}
    {%- set name, year, clock = '[A-Za-z]{3}', '[12][0-9]{3}', '[0-9]{2}:[0-9]{2}:[0-9]{2}' -%}
    {%- set twelve_hours = ' [0-9]{1,2}:[0-9]{2}:[0-9]{2} [AP]M' -%}
    {%- set of_web_log = '[0-9]{2}/' ~ name ~ '/' ~ year ~ ':' ~ clock ~ ' ' ~ qingxi.offset_pattern() -%}
    {%- set of_http = name ~ ', [0-9]{2} ' ~ name ~ ' ' ~ year ~ ' ' ~ clock ~ ' GMT' -%}
    {%- set zoned_clock -%}
        case
            when {{ raw }} like '%T' then {{ qingxi.try_english_time(raw, '%a, %d %b %Y %H:%M:%S GMT') }}
            else {{ qingxi.try_english_time('substr(' ~ raw ~ ', 1, 20)', '%d/%b/%Y:%H:%M:%S') }}
        end
    {%- endset -%}
    {%- set local_clock -%}
        case
            {%- for shape, pattern in [
                (name ~ ' ' ~ name ~ ' [0-9]{2} ' ~ clock ~ ' CST ' ~ year, '%a %b %d %H:%M:%S CST %Y'),
                (name ~ ' [0-9]{1,2}, ' ~ year ~ twelve_hours, '%b %d, %Y %I:%M:%S %p'),
                ('[0-9]{2}-' ~ name ~ '-' ~ year ~ ' ' ~ clock, '%d-%b-%Y %H:%M:%S'),
                (year ~ '-[0-9]{1,2}-[0-9]{1,2}' ~ twelve_hours, '%Y-%m-%d %I:%M:%S %p'),
                (year ~ '/[0-9]{1,2}/[0-9]{1,2}' ~ twelve_hours, '%Y/%m/%d %I:%M:%S %p'),
            ] %}
            when {{ qingxi.regex_matches(raw, '^' ~ shape ~ '$') }} then {{ qingxi.try_english_time(raw, pattern) }}
            {%- endfor %}
        end
    {%- endset -%}
    case
        when {{ qingxi.regex_matches(raw, '^(?:' ~ of_web_log ~ '|' ~ of_http ~ ')$') }}
            then {{ qingxi.zoned_time(zoned_clock, raw) }}
        else {{ qingxi.to_local_time(local_clock, source_zone) }}
    end
{%- endmacro %}
