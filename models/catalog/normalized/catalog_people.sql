{% do qingxi.as_working('catalog') %}

with people as (
    select name, country, aliases from {{ ref('catalog_lists') }}
    where kind = 'people' and rule is null
),

spellings as (
    select name, country, name as spelling, true as is_full_name from people
    union all
    select name, country, unnest(string_split(aliases, '/')), false from people
),

keyed as (
    select *, {{ qingxi.letters_of('spelling') }} as person_key from {{ qingxi.folded('spellings', ['spelling']) }}
)

-- An alias completes nothing if two people share it, or if it is somebody's full name.
select
    person_key,
    case when count(distinct name) = 1 and not bool_or(is_full_name) then min(name) end as full_name,
    case when count(distinct country) = 1 then min(country) end as country
from keyed
group by person_key
