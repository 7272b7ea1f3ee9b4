{% do qingxi.as_store('catalog') %}

{% set floor = qingxi.setting('display_rating_floor') %}

with records as (
    select *, item_id as origin from {{ qingxi.with_marks(ref('catalog_title_records')) }}
),

-- A series that does not say how long it is has the episodes that resources name.
bound_episodes as (
    select title_row_id as row_id, list(distinct episode) as bound
    from {{ ref('catalog_bindings') }}
    where episode is not null
    group by title_row_id
)

select
    {{ qingxi.catalog_part() }} as part_id,
    row_id,
    origin,
    title_id,
    name,
    label as aliases,
    category,
    year,
    playdate as released_on,
    directors,
    actors,
    author,
    tv_host,
    tv_name,
    country,
    language,
    avg_marks as rating,
    {% if floor is none %}
    avg_marks as display_rating,
    {% else %}
    case when avg_marks < {{ floor }} then cast({{ floor }} as decimal(3, 1)) else avg_marks end as display_rating,
    {% endif %}
    span as duration_seconds,
    children_count as episode_count,
    description,
    comments,
    tag as tags,
    content_type as genres,
    movietype,
    channel,
    is_hot,
    hposter,
    vposter,
    capture_site,
    case when decision = 'reject' then 'blocked' when is_doubted then 'review' else 'approved' end as status,
    flags,
    feed,
    source_file,
    line as source_line,
    list_sort(
        list_distinct(list_concat(generate_series(1, if(form = 'serial', coalesce(children_count, 0), 0)), bound))
    )
        as episodes
from {{ qingxi.with_stable_id('records', 'title_id', 'T') }}
left join bound_episodes using (row_id)
