{% do qingxi.as_working('viewing') %}

{% set details = 'play_id, start_position, kept, notes' %}

-- An outcome knows its row's terminal, label and times, unless 6.3.1 moved them. Only rows with more to them are
-- looked up, because a join of them all spills.
with detailed as (
    select row_id, started, ended, {{ details }}
    from {{ ref('viewing_interacting') }}
    inner join {{ ref('viewing_scope_labels') }} using (label_id)
    where shape = 'events' or start_position is not null or coalesce(play_id, kept, notes) is not null
)

select
    outcomes.row_id,
    terminals.terminal_id,
    outcomes.label_id,
    coalesce(detailed.started, outcomes.started) as started,
    coalesce(detailed.ended, outcomes.ended) as ended,
    {{ details }},
    outcomes.rule,
    outcomes.record_row_id,
    outcomes.record_ended,
    outcomes.record_flags,
    outcomes.cluster_first_day,
    outcomes.cluster_last_day
from {{ ref('viewing_outcomes') }} as outcomes
inner join {{ ref('viewing_terminals') }} as terminals on outcomes.terminal_no = terminals.terminal_no
left join detailed on outcomes.row_id = detailed.row_id

union all
-- An implausible row that touches no other is its own record.
select
    row_id,
    terminal_id,
    label_id,
    started,
    ended,
    {{ details }},
    rule,
    row_id as record_row_id,
    null as record_ended,
    null as record_flags,
    null as cluster_first_day,
    null as cluster_last_day
from {{ ref('viewing_scope') }}
inner join {{ ref('viewing_implausible') }} using (row_id)
anti join {{ ref('viewing_screen') }} as screen on {{ qingxi.is_in_set('row_id', 'screen') }}
