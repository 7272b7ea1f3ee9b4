{% do qingxi.as_working('catalog') %}

{%- set tail = qingxi.release_tail_pattern() %}

-- The ways to read a stem as a title's name, best first. The first that names any title is taken.
with stems as (
    select distinct wording from {{ ref('catalog_release_names') }}
),

texts as (
    select wording, 0 as detour, wording.stem as text from stems
    union all
    select wording, 10, regexp_extract(wording.stem, '《([^》]+)》((?: ?第.{1,3}季)?)') from stems
    where contains(wording.stem, '《')
    union all
    select wording, 10, {{ qingxi.release_stem("unnest(string_split(wording.bracketed, ']'))") }} from stems
    where wording.bracketed != ''
),

variants as (
    select * from texts
    union all
    select wording, detour + 20, regexp_replace(text, '{{ qingxi.season_words_pattern() }}', ' ') from texts
    where wording.season is not null and regexp_matches(text, '{{ qingxi.season_words_pattern() }}')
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
    from variants
),

readings as (
    select
        wording,
        detour,
        -- 流浪地球.The.Wandering.Earth.II is not 流浪地球.
        regexp_matches(bilingual.english, '\b(\d\d?|i[iv]+)$') and not regexp_matches(bilingual.chinese, '\d$')
            as is_sequel,
        unnest([text, plain, bare, numbered.name, if(is_sequel, '', bilingual.chinese), bilingual.english]) as name,
        unnest([null, null, null, try_cast(numbered.spaced || numbered.padded as integer)]) as episode,
        unnest(range(6)) as step
    from trimmed
),

keyed as (
    select
        wording,
        min(detour + step) as preference,
        episode as bare_episode,
        {{ qingxi.title_key('name') }} as name_key,
        {{ qingxi.season_in_words('name') }} as named_season
    from readings
    where name != ''
    group by wording, name, episode
)

select
    * exclude (name_key, named_season),
    case
        when wording.season in (named_season, try_cast(regexp_extract(name_key, '\d+$') as integer)) then name_key
        when wording.season > 1 then name_key || wording.season
        else name_key
    end as binding_key
from keyed
