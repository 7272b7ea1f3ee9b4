{% do qingxi.as_store('viewing') %}

with outcome_parts as (
    select part_id, min(label_id) as label_id, min(row_first_day) as first_day, max(row_last_day) as last_day
    from {{ ref('viewing_outcome_store') }}
    where {{ qingxi.is_of_this_build('part_id') }}
    group by part_id
)

select part_id, owner, platform, first_day, last_day
from {{ ref('viewing_scope_parts') }}
where owner = 'file' and {{ qingxi.is_of_this_build('part_id') }}

union all
select outcome_parts.part_id, 'viewing outcomes', labels.platform, outcome_parts.first_day, outcome_parts.last_day
from outcome_parts
inner join {{ ref('viewing_scope_labels') }} as labels on outcome_parts.label_id = labels.label_id

union all
select distinct
    part_id,
    'viewing bursts',
    platform,
    {{ qingxi.day_of(qingxi.epoch_seconds('started_at')) }},
    {{ qingxi.day_of(qingxi.epoch_seconds('started_at')) }}
from {{ ref('viewing_incident_store') }}
where status <> 'declared' and {{ qingxi.is_of_this_build('part_id') }}
