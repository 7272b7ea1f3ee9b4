{#
    The unit is written after the number, so the field's parser reads it, or fails on one that it does not know.
    An editor sees no header, so a correction takes no unit from it.
#}
{% macro with_header_units(relation, measures, counts=[], is_reviewed=false) -%}
(
    with headers as (
        select file_id, field, translate({{ qingxi.match_key('header') }}, '鐘時節單', '钟时节单') as header_key
        from {{ ref('intake_columns') }}
        where field in ('{{ (measures + counts) | join("', '") }}')
    ),

    units as (
        select
            file_id
            {%- for field in measures + counts %},
            min({{ qingxi.magnitude_in('header_key') if field in counts else qingxi.unit_in('header_key') }})
                filter (field = '{{ field }}') as {{ field }}
            {%- endfor %}
        from headers
        group by file_id
    )

    select
        given.* replace (
            {%- for field in measures + counts %}
            case
                when units.{{ field }} is null then given.{{ field }}
                {%- if is_reviewed %}
                when {{ qingxi.is_corrected(field) }} then given.{{ field }}
                {%- endif %}
                else coalesce(
                    regexp_replace(cast({{ qingxi.parse_number('given.' ~ field) }} as text), '\.0$', '') || ' ' || units.{{ field }},
                    given.{{ field }}
                )
            end as {{ field }}{{ ',' if not loop.last }}
            {%- endfor %}
        )
    from {{ relation }} as given
    left join units using (file_id)
)
{%- endmacro %}


{% macro unit_in(header_key) -%}
    coalesce(
        regexp_replace({{ qingxi.header_note(header_key) }}, '^(?:单位|unit):?', ''),
        nullif(regexp_extract({{ header_key }}, '(?:[kmgtp]i?b|ms|(?:sec(?:ond)?|min(?:ute)?|hour)s?|分钟|小时|毫?秒)$'), '')
    )
{%- endmacro %}


{# Any other note on a count, as in 点击量(近7天), says what is counted. #}
{% macro magnitude_in(header_key) -%}
    nullif(regexp_extract({{ qingxi.unit_in(header_key) }}, '^(?:{{ qingxi.magnitude_pattern() }})'), '')
{%- endmacro %}


{% macro magnitude_pattern() %}[十百千]?[万萬]|[亿億千]{% endmacro %}
