{% do qingxi.as_working('review', 'table') %}

with decisions as (
    select *, row_number() over (order by decided_at, row_id) as turn
    from {{ ref('review_decision_rows') }}
    where rule is null
),

-- A rejection cancels the approvals before it, and stands until an approval follows.
standing as (
    select
        *,
        turn >= coalesce(max(turn) filter (decision = 'reject') over (partition by item_id), 0) as stands,
        turn = max(turn) over (partition by item_id, decision, field) as is_latest
    from decisions
)

select
    item_id,
    coalesce(arg_max(decision, turn) filter (decision != 'correct'), 'correct') as decision,
    list_sort(list(distinct coalesce(reason, '*')) filter (decision = 'approve' and stands)) as approved_reasons,
    map_from_entries(list((field, value)) filter (decision = 'correct' and is_latest)) as new_values,
    max(decided_at) as decided_at
from standing
group by item_id
