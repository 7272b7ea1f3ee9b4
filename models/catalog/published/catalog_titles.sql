{% do qingxi.as_published('catalog') %}

with titles as not materialized (
    select * exclude (part_id, row_id, origin) from {{ ref('catalog_title_store') }}
    where part_id in {{ qingxi.live_parts() }}
),

-- The null stands for the title itself.
with_episodes as (
    select * exclude (episodes), unnest([null] || episodes) as episode from titles
)

select
    {{ qingxi.episode_id('title_id', 'episode') }} as title_id,
    case when episode is not null then with_episodes.title_id end as parent_id,
    episode,
    * exclude (title_id, episode) replace (
        name || coalesce(' 第' || episode || '集', '') as name,
        case when episode is null then aliases end as aliases,
        case when episode is null then episode_count end as episode_count
    )
from with_episodes
