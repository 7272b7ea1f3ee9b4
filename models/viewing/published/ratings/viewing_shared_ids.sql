{% do qingxi.as_published('viewing') %}

select
    labels.feed,
    outcomes.terminal_id,
    count(*) as records,
    cast(sum(
        {{ qingxi.epoch_seconds('outcomes.record_ended_at') }} - {{ qingxi.epoch_seconds('outcomes.started_at') }}
    ) as double) / 3600 as hours_claimed,
    min(outcomes.started_at) as first_started_at,
    max(outcomes.record_ended_at) as last_ended_at
from {{ qingxi.in_force('viewing_outcome_store') }} as outcomes
inner join {{ ref('viewing_label_store') }} as labels on outcomes.label_id = labels.label_id
where outcomes.record_flags like '%terminal_shared%'
group by labels.feed, outcomes.terminal_id
order by hours_claimed desc
