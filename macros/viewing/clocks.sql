{#- A spreadsheet drops the zero of 041500. Five digits are its day number only if they name one of the date's
    midnights, and the row's other time is not such a clock. -#}
{% macro with_leading_zero(raw, other, midnight) -%}
    case
        when {{ midnight }} is not null and {{ qingxi.has_shape(raw, '[0-9]' * 5) }} and (
            try_cast({{ raw }} as int) - 25569 - {{ qingxi.day_of(midnight) }} not in (0, 1)
            or {{ qingxi.regex_matches(other, '^[0-9]{1,6}$') }}
        ) then '0' || {{ raw }}
        else {{ raw }}
    end
{%- endmacro %}
