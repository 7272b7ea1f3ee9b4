{% do qingxi.as_working('water', 'table') %}

{%- set properties = ['type', 'min_possible', 'max_possible', 'limit_min', 'limit_max', 'tap_limit_min'] %}

-- A user's row that names a shipped indicator changes what it fills in.
with declared as (

    select
        indicator,
        aliases,
        unit,
        {{ properties | join(', ') }},
        row_id as precedence
    from {{ ref('water_indicator_rows') }}
    where rule is null

    union all by name

    select
        *,
        -1 as precedence
    from {{ ref('water_standard_indicators') }}

),

indicators as (

    select
        indicator,
        {%- for property in properties + ['unit'] %}
        arg_max({{ property }}, precedence) as {{ property }},
        {%- endfor %}
        max(precedence) as precedence,
        [indicator] || coalesce(string_split(string_agg(aliases, '|'), '|'), []) as names
    from declared
    group by indicator

)

select
    * exclude (names, notes, name, precedence),
    {{ qingxi.match_key('name') }} as name_key,
    list_transform(names || coalesce(string_split(notes, '|'), []), lambda note: {{ qingxi.water_unit_key('note') }})
        as note_keys
from indicators
left join {{ ref('water_indicator_notes') }} using (indicator)
cross join unnest(names) as listed (name)
qualify row_number() over (partition by name_key order by precedence desc, indicator asc) = 1
