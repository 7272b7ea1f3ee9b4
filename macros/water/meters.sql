{# Why a meter that only counts up shows less than before. Null if it does not, or if nothing explains the fall. #}
{% macro water_meter_restart(before, after) -%}
    case
        when {{ before }} >= 900
            and {{ before }} >= 0.9 * {{ qingxi.water_meter_capacity(before) }}
            and {{ after }} < 0.1 * {{ qingxi.water_meter_capacity(before) }}
            then 'meter_rollover'
        when {{ after }} < {{ before }} / 2 then 'meter_replaced'
    end
{%- endmacro %}


{% macro water_meter_capacity(reading) -%}
    power(10, floor(log10(greatest({{ reading }}, 1))) + 1)
{%- endmacro %}
