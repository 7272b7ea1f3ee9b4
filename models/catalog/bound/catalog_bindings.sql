{% do qingxi.as_working('catalog', 'table') %}

with releases as (
    select * from {{ ref('catalog_release_names') }}
),

titles as (
    select
        row_id as title_row_id,
        year as title_year,
        form,
        children_count,
        decision is not distinct from 'reject' as is_blocked,
        unnest(binding_keys) as binding_key
    from {{ ref('catalog_title_records') }}
),

readings as (
    select * from {{ ref('catalog_release_readings') }}
    where binding_key in (select binding_key from titles)
    qualify preference = min(preference) over (partition by stem, bracketed, season)
),

questions as (
    select distinct stem, bracketed, season, year, is_serial from releases
),

-- A year that is part of the name (警察故事2013) dates nothing. Premieres differ by a year; series run on.
candidates as (
    select questions.*, bare_episode, title_row_id, children_count, [is_blocked, year is not null and year is distinct from title_year] as misfit
    from questions
    inner join readings
        on questions.stem = readings.stem and questions.bracketed = readings.bracketed
            and questions.season is not distinct from readings.season
    inner join titles using (binding_key)
    where (form is distinct from 'film' or not (is_serial or bare_episode is not null))
        and coalesce(
            abs(year - title_year) <= 1 or (is_serial and year > title_year) or contains(binding_key, cast(year as text)),
            true
        )
),

answers as (
    select
        stem,
        bracketed,
        season,
        year,
        is_serial,
        count(distinct title_row_id) > 1 as is_ambiguous,
        min(title_row_id) as title_row_id,
        min(bare_episode) as bare_episode,
        nullif(min(children_count), 0) as children_count
    from (
        select * from candidates
        qualify misfit = min(misfit) over (partition by stem, bracketed, season, year, is_serial)
    ) as best
    group by stem, bracketed, season, year, is_serial
),

judged as (
    select
        releases.name,
        answers.title_row_id,
        coalesce(releases.episode, answers.bare_episode) as episode,
        case
            when answers.is_ambiguous then 'resource_ambiguous'
            when coalesce(releases.episode, answers.bare_episode)
                not between 1 and coalesce(answers.children_count, {{ qingxi.max_episodes() }})
                then 'resource_no_such_episode'
        end as rule
    from releases
    inner join answers
        on releases.stem = answers.stem and releases.bracketed = answers.bracketed
            and releases.season is not distinct from answers.season and releases.year is not distinct from answers.year
            and releases.is_serial = answers.is_serial
)

select
    name,
    case when rule is null then title_row_id end as title_row_id,
    case when rule is null then episode end as episode,
    rule
from judged
