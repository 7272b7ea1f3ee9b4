{% do qingxi.as_working('catalog', 'table') %}

with releases as (
    select *, row(wording, year, is_serial) as question from {{ ref('catalog_release_names') }}
),

titles as (
    select
        row_id as title_row_id,
        year as title_year,
        form,
        category,
        children_count,
        decision is not distinct from 'reject' as is_blocked,
        unnest(binding_keys) as binding_key
    from {{ ref('catalog_title_records') }}
),

readings as (
    select * from {{ ref('catalog_release_readings') }}
    where binding_key in (select binding_key from titles)
    qualify preference = min(preference) over (partition by wording)
),

questions as (
    select distinct question, wording, year, is_serial from releases
),

candidates as (
    select
        questions.*,
        bare_episode,
        title_row_id,
        children_count,
        [is_blocked, year is not null and year is distinct from title_year] as misfit
    from questions
    inner join readings using (wording)
    inner join titles using (binding_key)
    where (not is_serial or form is distinct from 'film')
        and (bare_episode is null or form = 'serial' or category = 'animation')
        and (
            coalesce(abs(year - title_year) <= 1, true)  -- premieres differ between countries
            or contains(binding_key, cast(year as text))  -- 警察故事2013
            or (category = 'variety' and year > title_year)  -- a show runs for years under one name
        )
),

answers as (
    select
        question,
        count(distinct title_row_id) > 1 as is_ambiguous,
        min(title_row_id) as title_row_id,
        min(bare_episode) as bare_episode,
        nullif(min(children_count), 0) as children_count
    from (
        select * from candidates
        qualify misfit = min(misfit) over (partition by question)
    ) as best
    group by question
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
    inner join answers using (question)
)

select
    name,
    case when rule is null then title_row_id end as title_row_id,
    case when rule is null then episode end as episode,
    rule
from judged
