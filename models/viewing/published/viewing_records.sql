{% do qingxi.as_published('viewing') %}

with spans as (
    select * from {{ qingxi.viewing_spans(qingxi.live_parts(), 'started_at') }} as published
),

labels as (
    select * from {{ qingxi.in_force('viewing_label_store') }} as stored
),

files as (
    select file_id, source_file from {{ ref('live_files') }}
)

select
    md5(concat_ws(chr(1), labels.platform, spans.terminal_id, cast(spans.started_at as string))) as record_id,
    labels.feed,
    labels.platform,
    spans.terminal_id,
    labels.behavior,
    labels.channel_code,
    labels.channel_name,
    labels.program,
    labels.series,
    labels.season,
    labels.episode,
    labels.content_id,
    spans.play_id,
    labels.region_code,
    labels.region_name,
    spans.search_key as started_at,
    spans.ended_at,
    {{ qingxi.epoch_seconds('spans.ended_at') }} - {{ qingxi.epoch_seconds('spans.started_at') }} as duration_seconds,
    -- 6.3.2. A piece that resumes has moved on by the time that passed.
    case
        when labels.is_live then spans.start_position
        else coalesce(spans.start_position, 0) + cast(round(spans.seconds_in * labels.playback_rate) as bigint)
    end as start_position_seconds,
    labels.playback_rate,
    {% for name in qingxi.kept_names(['viewing']) %}
    {{ qingxi.json_text('spans.kept', name) }} as {{ qingxi.quoted(name) }},
    {% endfor %}
    {{ qingxi.flag_list([
        'labels.label_flags',
        qingxi.noted_rules('spans.notes'),
        "case when spans.start_position is null and not labels.is_live then 'position_filled' end",
        'spans.record_flags',
    ]) }} as flags,
    files.source_file,
    spans.row_id % {{ qingxi.id_base() }} as source_line
from spans
inner join labels on spans.label_id = labels.label_id
left join files on {{ qingxi.quotient('spans.row_id', qingxi.id_base()) }} = files.file_id
