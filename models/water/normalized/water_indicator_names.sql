{% do qingxi.as_working('water') %}

{%- set properties = ['type', 'min_possible', 'max_possible', 'limit_min', 'limit_max', 'tap_limit_min'] %}

with shipped as (

    select
        *,
        unnest([indicator] || string_split(aliases, '|')) as name
    from {{ ref('water_standard_indicators') }}

),

-- A user's row that names a shipped indicator, by any of its names, changes what it fills in. The unit stays.
declared as (

    select
        coalesce(shipped.indicator, own.indicator) as indicator,
        own.aliases,
        if(shipped.indicator is null, own.unit, null) as unit,
        own.{{ properties | join(', own.') }},
        own.row_id as precedence
    from {{ ref('water_indicator_rows') }} as own
    left join shipped on {{ qingxi.match_key('own.indicator') }} = {{ qingxi.match_key('shipped.name') }}
    where own.rule is null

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
        unnest([indicator] || coalesce(string_split(string_agg(aliases, '|'), '|'), [])) as name
    from declared
    group by indicator

)

select
    * exclude (name, precedence),
    {{ qingxi.match_key('name') }} as name_key
from indicators
qualify row_number() over (partition by name_key order by precedence desc, indicator asc) = 1
