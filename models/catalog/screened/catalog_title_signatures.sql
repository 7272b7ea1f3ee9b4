{% do qingxi.as_working('catalog') %}

with titles as (
    select * from {{ ref('catalog_title_keys') }}
),

aliases as (
    select name_key, alias_key, director_keys, year
    from (select *, unnest(alias_keys) as alias_key from titles) as listed
    where alias_key != name_key
),

-- An alias that is nobody's name links two names only under one director and year, as it may be a mere slogan.
name_links as (
    select name_key as a, alias_key as b from aliases
    where alias_key in (select name_key from titles)
    union all
    select name_key, min(name_key) over (partition by alias_key, director_key, year)
    from (
        select *, unnest(director_keys) as director_key from aliases
        where year is not null
    ) as directed
),

with_family as (
    select titles.*, coalesce(families.component, titles.name_key) as family
    from titles
    left join {{ qingxi.connected_components('name_links') }} as families on titles.name_key = families.node
),

-- Namesakes that share a director have the same crew, however many of the others each one lists.
director_links as (
    select family || '/' || director_keys[1] as a, family || '/' || unnest(director_keys) as b
    from with_family
    where len(director_keys) > 1
)

select
    row_id,
    batch,
    family,
    coalesce(crews.component, family || '/' || director_keys[1]) as crew,
    year,
    form
from with_family
left join {{ qingxi.connected_components('director_links') }} as crews
    on family || '/' || director_keys[1] = crews.node
