{% do qingxi.as_working('water') %}

select distinct
    {{ qingxi.water_unit_key('spelling') }} as unit_key,
    unit,
    factor
from {{ ref('water_units') }}, unnest(string_split(spellings, '|')) as listed (spelling)
