{{ config(enabled=qingxi.runs('viewing')) }}

{% set dirty = qingxi.days_in_scope("owner = 'dirty'") %}

-- On every day that this build changes: each record starts before it ends, and no two of a terminal overlap.
-- A record's id is its terminal and start, so that also proves the ids unique. One sort serves all three.
-- The sort carries every column that it is given, so it gets only numbers.
with narrow as (
    select
        spans.row_id,
        {{ qingxi.hash64(['files.platform', 'spans.terminal_id']) }} as terminal_hash,
        {{ qingxi.short_seconds(qingxi.epoch_seconds('spans.started_at')) }} as started,
        {{ qingxi.short_seconds(qingxi.epoch_seconds('spans.ended_at')) }} as ended
    from {{ qingxi.viewing_spans('(select part_id from ' ~ ref('parts_after') ~ ')', 'ended_at') }} as spans
    inner join
        {{ ref('viewing_files') }} as files
        on {{ qingxi.quotient('spans.row_id', qingxi.id_base()) }} = files.file_id
    where
        spans.search_key > {{ qingxi.from_epoch_seconds(dirty.first_day * 86400) }}
        and spans.started_at < {{ qingxi.from_epoch_seconds(dirty.day_after * 86400) }}
),

ordered as (
    select *, lead(started) over (partition by terminal_hash order by started) as next_start from narrow
)

select row_id from ordered where not coalesce(started < ended, false) or next_start < ended
