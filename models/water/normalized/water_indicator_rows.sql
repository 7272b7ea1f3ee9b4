{% do qingxi.as_working('water') %}

{%- set bounds = ['min_possible', 'max_possible', 'limit_min', 'limit_max', 'tap_limit_min'] %}

with shipped as (

    select distinct indicator, unit, {{ qingxi.match_key('name') }} as name_key
    from {{ ref('water_standard_indicators') }}, unnest([indicator] || string_split(aliases, '|')) as listed (name)

),

tidied as (

    select
        part_id,
        line,
        row_id,
        file_id,
        fault,
        {{ qingxi.water_text('indicator') }} as name,
        {{ qingxi.water_text('aliases') }} as aliases,
        lower({{ qingxi.water_text('type') }}) as type,
        if({{ qingxi.water_text('unit') }} is null, null, {{ qingxi.clean_text('unit') }}) as stated_unit,
        list_transform([{{ bounds | join(', ') }}], lambda bound: {{ qingxi.water_text('bound') }}) as bound_texts,
        {{ qingxi.water_decimal_convention('bound_texts') }} as decimal_convention
    from {{ qingxi.staged_rows(['water_indicators']) }}

),

-- A shipped indicator, under any of its names, keeps its unit. A new one has the last unit that its rows state.
named as (

    select
        tidied.*,
        coalesce(shipped.indicator, tidied.name) as indicator,
        case
            when shipped.indicator is not null then shipped.unit
            else arg_max(stated_unit, row_id) filter (where fault is null) over (partition by tidied.name)
        end as standard_unit,
        list_transform(bound_texts, lambda bound: {{ qingxi.settled_number('bound', 'decimal_convention') }})
            as settled_texts
    from tidied
    left join shipped on {{ qingxi.match_key('tidied.name') }} = shipped.name_key

),

parsed as (

    select
        *,
        list_transform(settled_texts, lambda bound: {{ qingxi.parse_number('bound') }}) as bounds,
        {{ qingxi.water_unit_factor('stated_unit', 'standard_unit') }} as factor
    from named

)

select
    part_id,
    line,
    row_id,
    file_id,
    indicator,
    aliases,
    type,
    standard_unit as unit,
    {%- for bound in bounds %}
    {{ qingxi.water_in_standard_unit('bounds[' ~ loop.index ~ ']', 'factor') }} as {{ bound }},
    {%- endfor %}
    case
        when fault is not null then fault
        when indicator is null then 'water_field_missing'
        when list_count(settled_texts) < list_count(bound_texts) then 'water_number_ambiguous'
        when list_count(bounds) < list_count(bound_texts) or type not in ('gauge', 'counter', 'text')
            then 'water_field_unreadable'
        when factor is null then 'reading_unit_unknown'
    end as rule
from parsed
