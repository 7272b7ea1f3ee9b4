{% do qingxi.as_published() %}

with published as (
    select build_id, {{ qingxi.as_utc('min(committed_at)') }} as committed_at
    from {{ ref('qingxi', 'commits') }}
    group by build_id
),

files as (
    select
        build_id,
        {% for fate in ['read', 'kept', 'merged', 'rejected'] %}
        cast(sum(rows_{{ fate }}) as bigint) as rows_{{ fate }},
        {% endfor %}
        count(line_count) as files_loaded,
        cast(sum(line_count) as bigint) as lines_loaded
    from {{ ref('file_log') }}
    group by build_id
)

select
    builds.build_id,
    {{ qingxi.to_local_time('builds.started_at', "'UTC'") }} as started_at,
    {{ qingxi.from_epoch_seconds(qingxi.epoch_seconds(
        qingxi.to_local_time('published.committed_at', "'UTC'")
    )) }} as published_at,
    builds.operator,
    case
        when published.build_id is not null then 'published'
        when builds.problem is not null then 'refused'
        else 'not published'
    end as outcome,
    builds.problem,
    coalesce(files.files_loaded, 0) as files_loaded,
    coalesce(files.lines_loaded, 0) as lines_loaded,
    {{ qingxi.all_but('files', 'build_id, files_loaded, lines_loaded') }},
    builds.settings,
    builds.invocation_id
from {{ source('qingxi', 'builds') }} as builds
left join published on builds.build_id = published.build_id
left join files on builds.build_id = files.build_id
