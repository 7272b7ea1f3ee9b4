{% macro date_of_day(day) %}cast({{ qingxi.from_epoch_seconds('(' ~ day ~ ') * 86400') }} as date){% endmacro %}


{#- The same four measures for any slot, from viewed_seconds, viewers and universe. -#}
{% macro rating_measures(slot, slot_seconds) -%}
    cast(viewed_seconds as double) / universe / {{ slot_seconds }} as rating,
    cast(viewers as double) / universe as reach,
    cast(viewed_seconds as double) / sum(viewed_seconds) over (partition by platform, region, {{ slot }}) as share,
    cast(viewed_seconds as double) / viewers as seconds_per_viewer
{%- endmacro %}
