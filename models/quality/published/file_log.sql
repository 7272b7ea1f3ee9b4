{% do qingxi.as_published() %}

with builds as (
    select
        build_id,
        operator,
        {{ qingxi.to_local_time('started_at', "'UTC'") }} as started_at,
        build_id in (select build_id from {{ ref('qingxi', 'commits') }}) as is_published
    from {{ source('qingxi', 'builds') }}
),

sightings as (
    select sightings.*, builds.operator, builds.started_at, builds.is_published
    from {{ source('qingxi', 'sightings') }} as sightings
    inner join builds on sightings.build_id = builds.build_id
),

removed as (
    select file_id
    from sightings
    where is_published and outcome = 'removed'
),

fates as (
    select
        {% for fate in ['read', 'kept', 'merged', 'rejected'] %}
        cast(sum(case when fate = '{{ fate }}' then row_count else 0 end) as bigint) as rows_{{ fate }},
        {% endfor %}
        file_id
    from {{ ref('count_store') }}
    where part_id in {{ qingxi.live_parts() }}
    group by file_id
)

select
    sightings.build_id,
    sightings.started_at as seen_at,
    sightings.operator,
    sightings.feed,
    coalesce(files.source_file, sightings.name) as source_file,
    sightings.sha256 as file_hash,
    sightings.size as size_bytes,
    sightings.line_count,
    case
        when sightings.file_id is null or files.file_id is not null then sightings.outcome
        when not sightings.is_published then 'not published'
        when sightings.outcome <> 'loaded' then sightings.outcome
        when sightings.file_id in (select file_id from removed) then 'removed'
        else 'replaced'
    end as outcome,
    {{ qingxi.all_but('fates', 'file_id') }}
from sightings
left join {{ ref('live_files') }} as files
    on sightings.file_id = files.file_id and sightings.is_published
left join fates on files.file_id = fates.file_id
