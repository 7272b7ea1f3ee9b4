{% do qingxi.as_working('viewing', 'table') %}

with labels as (
    select * from {{ ref('viewing_scope_labels') }}
),

-- Most rows touch nothing and are records as they stand. One narrow sort finds the others. It may let too many
-- through (terminals that share a hash, say), never too few.
narrow as (
    select
        scope.row_id,
        {{ qingxi.hash32(['labels.platform_no', 'scope.terminal_id']) }} as terminal_hash,
        labels.content_no,
        {{ qingxi.short_seconds('scope.started') }} as started,
        {{ qingxi.short_seconds('scope.ended') }} as ended,
        {{ qingxi.short_seconds('scope.ended + labels.reach') }} as reached
    from {{ ref('viewing_scope') }} as scope
    inner join labels on scope.label_id = labels.label_id
    where labels.is_screened
),

screened as (
    select
        row_id,
        lead(row_id) over timeline as next_row_id,
        lead(started) over timeline < ended
        or lead(started) over timeline <= reached and lead(content_no) over timeline = content_no as touches_next,
        lead(started, 2) over timeline <= reached
        or started <= {{ qingxi.furthest_before('reached', 'terminal_hash', 'started', skipping=2) }} as touches_further
    from narrow
    window timeline as (partition by terminal_hash order by started)
),

let_through as (
    select {{ qingxi.each_of(qingxi.list_of(['row_id', 'case when touches_next then next_row_id end'])) }} as row_id
    from screened
    where touches_next or touches_further
    union all
    select scope.row_id
    from {{ ref('viewing_scope') }} as scope
    inner join labels on scope.label_id = labels.label_id
    where labels.shape = 'events' or not labels.is_screened
)

select * from {{ qingxi.row_set('let_through') }} as blocks where block_no is not null
