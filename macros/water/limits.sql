{# "Below 0.02" cannot break an upper limit, and "above 1" breaks a limit of 1. #}
{% macro water_breaks_limit(reading, label) -%}
    coalesce(
        case
            when {{ reading }}.qualifier is null
                then {{ reading }}.value < {{ label }}.limit_min or {{ reading }}.value > {{ label }}.limit_max
            when {{ reading }}.qualifier = '<' then {{ reading }}.value <= {{ label }}.limit_min
            when {{ reading }}.qualifier = '>' then {{ reading }}.value >= {{ label }}.limit_max
            when {{ reading }}.qualifier = 'detected' then {{ label }}.limit_max = 0
            else {{ label }}.limit_min > 0
        end,
        false
    )
{%- endmacro %}
