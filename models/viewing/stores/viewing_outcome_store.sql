{% do qingxi.as_store('viewing') %}

with outcomes as (
    select
        scope.*,
        outcomes.rule,
        outcomes.record_row_id,
        outcomes.record_ended,
        outcomes.record_flags,
        outcomes.first_day,
        outcomes.last_day,
        labels.platform_no,
        {{ qingxi.day_of('scope.started') }} as row_first_day,
        {{ qingxi.day_of('scope.ended + labels.reach') }} as row_last_day
    from {{ ref('viewing_scope') }} as scope
    inner join {{ ref('viewing_outcomes') }} as outcomes on scope.row_id = outcomes.row_id
    inner join {{ ref('viewing_scope_labels') }} as labels on scope.label_id = labels.label_id
),

placed as (
    select *, coalesce(first_day, row_first_day) as part_first_day, coalesce(last_day, row_last_day) as part_last_day
    from outcomes
),

parts as (
    select *, row_number() over (order by part_first_day, part_last_day, platform_no) as part_no
    from (select distinct platform_no, part_first_day, part_last_day from placed) as ranges
)

select
    {{ qingxi.part_id('viewing_outcomes', 'parts.part_no') }} as part_id,
    {{ qingxi.viewing_row_columns() | join(', ') }},
    placed.rule,
    placed.record_row_id,
    {{ qingxi.from_epoch_seconds('placed.record_ended') }} as record_ended_at,
    placed.record_flags,
    placed.row_first_day,
    placed.row_last_day
from placed
inner join parts
    on placed.platform_no = parts.platform_no
    and placed.part_first_day = parts.part_first_day
    and placed.part_last_day = parts.part_last_day
