{% do qingxi.as_store('viewing') %}

{# A part holds a platform's clusters of the same days. Its number is computed, because ranking the ranges would hold
   every row. Two ranges that share a number are merely reopened together. viewing_scope_labels limits platform_no. #}
{% set part_no = '(platform_no * 10000 + first_day % 10000) * 10 + least(last_day - first_day, 9)' %}

with outcomes as (
    select
        outcomes.*,
        labels.platform_no,
        {{ qingxi.from_epoch_seconds('outcomes.started') }} as started_at,
        {{ qingxi.from_epoch_seconds('outcomes.ended') }} as ended_at,
        {{ qingxi.day_of('outcomes.started') }} as row_first_day,
        {{ qingxi.day_of('outcomes.ended + labels.reach') }} as row_last_day
    from {{ ref('viewing_changed_rows') }} as outcomes
    inner join {{ ref('viewing_scope_labels') }} as labels on outcomes.label_id = labels.label_id
),

placed as (
    select
        *,
        coalesce(cluster_first_day, row_first_day) as first_day,
        coalesce(cluster_last_day, row_last_day) as last_day
    from outcomes
)

select
    {{ qingxi.part_id('viewing_outcomes', part_no) }} as part_id,
    {{ qingxi.viewing_row_columns() | join(', ') }},
    rule,
    record_row_id,
    {{ qingxi.from_epoch_seconds('record_ended') }} as record_ended_at,
    record_flags,
    row_first_day,
    row_last_day
from placed
