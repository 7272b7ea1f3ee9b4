{% do qingxi.as_published('viewing') %}

with files as (
    select file_id, part_id, feed, source_file, sha256 from {{ ref('live_files') }}
),

-- Both are grouped by keys that are unique already. That lets the engine skip the joins that a query does not need.
labels as (
    select
        {% for column in ['platform', 'shape', 'channel_name', 'program', 'content_id', 'region_name'] %}
        any_value({{ column }}) as {{ column }},
        {% endfor %}
        any_value({{ qingxi.watched_behavior() }}) as behavior,
        label_id
    from {{ ref('viewing_label_store') }}
    group by label_id
),

outcomes as (
    select terminal_id, row_id, any_value(rule) as rule, any_value(record_ended_at) as record_ended_at
    from {{ qingxi.in_force('viewing_outcome_store') }} as stored
    group by terminal_id, row_id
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
left join labels on stored.label_id = labels.label_id
left join outcomes on stored.terminal_id = outcomes.terminal_id and stored.row_id = outcomes.row_id
