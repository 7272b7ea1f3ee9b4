{% do qingxi.as_working('catalog') %}

with names as (
    select distinct name, name as release from {{ ref('catalog_resource_rows') }}
    where rule is null
),

spelled as (
    select
        name,
        -- Before an episode's number, 第2期 is a season.
        regexp_replace(
            replace(replace(replace(release, '_', ' '), '【', '['), '】', ']'),
            '(第 ?[1-9一二三四五六七八九] ?)期(.*?(?:第 ?{{ qingxi.numeral_pattern() }} ?[集话]|\[\d\d\]))',
            '\1季\2'
        ) as release
    from {{ qingxi.folded('names', ['release']) }}
),

split as (
    select
        name,
        release,
        regexp_extract(release, '{{ qingxi.release_tags_pattern() }}') as tags,
        {{ qingxi.release_stem('release[length(tags) + 1:]') }} as stem
    from spelled
)

select
    name,
    -- [Group][Title][05] has nothing outside its brackets.
    case when not regexp_matches(stem, '[\pL\pN]') then tags else '' end as bracketed,
    try_cast(regexp_extract(release, '\bs(\d{1,2})(?:ep?\d+)*\b', 1) as integer) as marked_season,
    -- A season that is released as a series of its own is marked S01.
    greatest(marked_season, {{ qingxi.season_in_words('release') }}) as season,
    { 'stem': stem, 'bracketed': bracketed, 'season': season } as wording,
    try_cast(regexp_extract_all(release, '\b(?:19|20)\d\d\b')[-1] as integer) as year,
    {{ qingxi.release_episode('release') }} as episode,
    coalesce(episode, marked_season) is not null
    or regexp_matches(release, '[\d全一二三四五六七八九十] ?[集话期]|\bep?\d+\b') as is_serial
from split
