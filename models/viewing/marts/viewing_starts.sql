{% do qingxi.as_working('viewing', 'view') %}

-- The records that reach 6.5, each with its own start after merging.
with rows_in_scope as (
    select row_id, terminal_id, label_id, started, ended from {{ ref('viewing_scope') }}
),

interacting as (
    select islands.row_id, ranked.ended, ranked.row_id is not null and ranked.next_start is distinct from ranked.started as is_record
    from {{ ref('viewing_islands') }} as islands
    left join {{ ref('viewing_ranked') }} as ranked on islands.row_id = ranked.row_id
)

select
    rows_in_scope.row_id,
    rows_in_scope.terminal_id,
    rows_in_scope.label_id,
    rows_in_scope.started,
    coalesce(interacting.ended, rows_in_scope.ended) as ended
from rows_in_scope
left join interacting on rows_in_scope.row_id = interacting.row_id
where coalesce(interacting.is_record, true)
