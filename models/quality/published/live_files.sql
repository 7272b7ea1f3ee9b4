{% do qingxi.as_published(internal=true) %}

select
    files.file_id,
    files.part_id,
    files.feed,
    files.kind,
    files.domain,
    files.source_file,
    files.sha256,
    files.loaded_at,
    files.loaded_by_build,
    files.settings,
    builds.operator
from {{ ref('file_store') }} as files
left join {{ source('qingxi', 'builds') }} as builds on files.loaded_by_build = builds.build_id
where files.part_id in {{ qingxi.live_parts() }}
