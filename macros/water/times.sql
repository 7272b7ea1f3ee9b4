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
