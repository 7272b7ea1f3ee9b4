{% macro water_unit_key(x) -%}
    nullif(translate({{ qingxi.match_key(x) }}, '³₂₃₄⁻µμ^', '3234-uu'), '')
{%- endmacro %}


{# A unit that does not convert must still be seen, or its values would pass as being in the standard one. #}
{% macro water_is_unit(key) -%}
    {%- set scale = '(?:[x×]?10[0-9⁴]*|[百千万亿])*' -%}
    {%- set amount = '[kmunpcd]?(?:g|l|m[23]?|mol|eq|s)|t|gal|ft3?|cfu|mpn|[毫微纳]?(?:克|升|摩尔)|立方米?|[米方吨个]|加仑' -%}
    {%- set alone = '[kmun]l|m3|[hk]?pa|atm|mmhg|mh2o|pp[mbt]|gp[mhd]|[ml][gl]d|lp[mh]|cfs|cm[hds]|gal|ft|f[nt]u'
        ~ '|°f|[℉%‰]|立方米?|[方吨升]|加仑' -%}
    coalesce(
        {{ key }} in (select unit_key from {{ ref('water_unit_names') }})
        or {{ qingxi.regex_matches(key, '^(?:单位:?)?' ~ scale ~ '(?:(?:' ~ amount ~ ')(?:[/每·].+|[.]?[a-z]+-[1¹])|' ~ alone ~ ')$') }},
        false
    )
{%- endmacro %}


{# Starts a unit's text that is a whole sheet's, and so may not be meant for every indicator. #}
{% macro water_title_mark() %}表头单位:{% endmacro %}


{% macro water_unit_factor(stated, standard) -%}
    case
        when {{ stated }} is null or {{ qingxi.water_unit_key(stated) }} = {{ qingxi.water_unit_key(standard) }} then 1
        else (
            select conversions.factor from {{ ref('water_unit_names') }} as conversions
            where conversions.unit_key = {{ qingxi.water_unit_key(stated) }}
                and conversions.unit is not distinct from {{ standard }}
        )
    end
{%- endmacro %}


{# Readings and limits are rounded alike, so that a reading at its limit stays there. #}
{% macro water_in_standard_unit(value, factor) -%}
    if({{ factor }} = 1, {{ value }}, round({{ value }} * {{ factor }}, 9))
{%- endmacro %}
