{{ config(enabled=qingxi.runs('viewing')) }}

-- On every day that this build changes: each record starts before it ends, and no two of a terminal overlap.
-- A record's id is its terminal and start, so that also proves the ids unique. One sort serves all three.
with dirty as (
    select
        {{ qingxi.from_epoch_seconds('min(first_day) * 86400') }} as first_moment,
        {{ qingxi.from_epoch_seconds('(max(last_day) + 1) * 86400') }} as last_moment
    from {{ ref('viewing_scope_parts') }}
    where owner = 'dirty'
),

ordered as (
    select
        spans.row_id,
        spans.started_at,
        spans.ended_at,
        lead(spans.started_at) over (
            partition by {{ qingxi.hash64(['files.platform', 'spans.terminal_id']) }} order by spans.started_at
        ) as next_started_at
    from {{ qingxi.viewing_spans('(select part_id from ' ~ ref('parts_after') ~ ')') }} as spans
    inner join
        {{ ref('viewing_files') }} as files
        on {{ qingxi.quotient('spans.row_id', qingxi.id_base()) }} = files.file_id
    where spans.ended_at > (select first_moment from dirty) and spans.started_at < (select last_moment from dirty)
)

select * from ordered where not coalesce(started_at < ended_at, false) or next_started_at < ended_at
