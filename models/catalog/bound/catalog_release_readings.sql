{% do qingxi.as_working('catalog') %}

{%- set tail = qingxi.release_tail_pattern() %}

-- The ways to read a stem as a title's name, best first. The first that names any title is taken.
with stems as (
    select distinct stem, bracketed, season from {{ ref('catalog_release_names') }}
),

texts as (
    select stem, bracketed, season, 0 as detour, stem as text from stems
    union all
    select stem, bracketed, season, 10, regexp_extract(stem, '《([^》]+)》((?: ?第.{1,3}季)?)') from stems
    where contains(stem, '《')
    union all
    select stem, bracketed, season, 10, unnest(list_transform(
        regexp_extract_all(bracketed, '\[[^\]]*\]'), lambda tag: {{ qingxi.release_stem('tag') }}
    ))
    from stems
    where bracketed != ''
),

trimmed as (
    select
        *,
        regexp_replace(text, '{{ tail }}$', '') as plain,
        regexp_replace(plain, '(.){{ tail }}\b(?:19|20)\d\d年?$', '\1') as undated,
        regexp_replace(undated, '{{ tail }}$', '') as bare,
        regexp_extract(bare, '^(.*\p{Han}\d*)[ ./]+([a-z][^\p{Han}]{3,})$', ['chinese', 'english']) as bilingual,
        -- 狂飙05 and 狂飙 12 are episodes, but 乡村爱情12 is a sequel.
        regexp_extract(bare, '^(.*?\D)(?:[ .-]+(\d{2,3})|(0\d{1,2}))$', ['name', 'spaced', 'padded']) as numbered
    from texts
),

readings as (
    select stem, bracketed, season, detour, unnest([
        {'step': 1, 'name': text, 'episode': null},
        {'step': 2, 'name': plain, 'episode': null},
        {'step': 3, 'name': bare, 'episode': null},
        {'step': 4, 'name': numbered.name, 'episode': try_cast(numbered.spaced || numbered.padded as integer)},
        -- 流浪地球.The.Wandering.Earth.II is not 流浪地球.
        {'step': 5, 'episode': null, 'name': case
            when regexp_matches(bilingual.chinese, '\d$') or not regexp_matches(bilingual.english, '\b(\d\d?|i[iv]+)$')
                then bilingual.chinese
        end},
        {'step': 6, 'name': bilingual.english, 'episode': null}
    ], recursive := true)
    from trimmed
),

keyed as (
    select
        stem,
        bracketed,
        season,
        min(detour + step) as preference,
        episode as bare_episode,
        {{ qingxi.title_key('name') }} as name_key
    from readings
    where name != ''
    group by stem, bracketed, season, name, episode
)

select
    * exclude (name_key),
    case when season > 1 and not ends_with(name_key, cast(season as text)) then name_key || season else name_key end
        as binding_key
from keyed
