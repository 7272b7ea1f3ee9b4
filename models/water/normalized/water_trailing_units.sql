{% do qingxi.as_working('water') %}

-- A unit without brackets, as in 浊度/NTU, 压力 kPa and 水温℃, is put in them. 维生素C and Zone C end in no unit, so a
-- short one counts only after a known indicator.
with names as (

    select name_key from {{ ref('water_indicator_names') }}

),

texts as (

    select indicator_text as written from {{ ref('water_spellings') }}
    union
    select header from {{ ref('water_spellings') }}

),

splits as (

    select
        written,
        unnest(range(1, length(text))) as place,
        regexp_replace(left(text, place), '[ /_,]+$', '') as stem,
        substr(text, place + 1) as tail,
        substr(text, place, 2) as seam,
        {{ qingxi.water_unit_key('tail') }} as tail_key
    from (select written, {{ qingxi.water_text('written') }} as text from texts)
    where {{ qingxi.match_key('text') }} not in (select name_key from names) and not regexp_matches(text, '[)\]】]$')

)

select written, arg_min(stem || '(' || tail || ')', place) as bracketed
from splits
where
    stem <> ''
    and regexp_matches(seam, '^(?:[ /_,][^ /_,]|[\p{Han})][^\p{Han} /_,])')
    and {{ qingxi.water_is_unit('tail_key') }}
    and (
        length(tail) > if(starts_with(seam, '/'), 1, 2)
        or {{ qingxi.match_key('stem') }} in (select name_key from names)
    )
group by written
