{% do qingxi.as_working('water') %}

{%- set bounds = ['min_possible', 'max_possible', 'limit_min', 'limit_max', 'tap_limit_min'] %}

with tidied as (

    select
        part_id,
        line,
        row_id,
        file_id,
        fault,
        {{ qingxi.water_text('indicator') }} as indicator,
        {{ qingxi.water_text('aliases') }} as aliases,
        lower({{ qingxi.water_text('type') }}) as type,
        {{ qingxi.clean_text('unit') }} as unit,
        list_transform([{{ bounds | join(', ') }}], lambda bound: {{ qingxi.water_text('bound') }}) as bound_texts
    from {{ qingxi.staged_rows(['water_indicators']) }}

),

parsed as (

    select
        *,
        list_transform(bound_texts, lambda bound: {{ qingxi.parse_number('bound') }}) as bounds
    from tidied

)

select
    * exclude (bounds, bound_texts, fault),
    {%- for bound in bounds %}
    bounds[{{ loop.index }}] as {{ bound }},
    {%- endfor %}
    case
        when fault is not null then fault
        when indicator is null then 'water_field_missing'
        when list_count(bounds) < list_count(bound_texts) or type not in ('gauge', 'counter', 'text')
            then 'water_field_unreadable'
    end as rule
from parsed
