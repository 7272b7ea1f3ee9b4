{% do qingxi.as_published('viewing') %}

with files as (
    select file_id, part_id, feed, source_file, sha256 from {{ ref('live_files') }}
)

select
    files.feed,
    labels.platform,
    stored.terminal_id,
    labels.behavior,
    labels.channel_name,
    labels.program,
    labels.content_id,
    labels.region_name,
    stored.started_at,
    case when labels.shape is distinct from 'events' then stored.ended_at end as ended_at,
    coalesce(stored.rule, outcomes.rule) as rule,
    outcomes.record_ended_at,
    files.source_file,
    stored.row_id % {{ qingxi.id_base() }} as source_line,
    files.sha256 as file_hash
from {{ ref('viewing_row_store') }} as stored
inner join files on stored.part_id = files.part_id
left join {{ ref('viewing_label_store') }} as labels on stored.label_id = labels.label_id
left join {{ qingxi.in_force('viewing_outcome_store') }} as outcomes on stored.row_id = outcomes.row_id
