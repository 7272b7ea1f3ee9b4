{{ config(enabled=qingxi.runs('viewing')) }}

with impact as (
    select * from {{ ref('viewing_impact') }}
    where behavior = 'live' and channel_name = {{ qingxi.text_literal(var('channel', 'CCTV-1') | string) }}
)

select
    day,
    coalesce(rule, '(total)') as rule,
    clause,
    sum(hours_before) as hours_before,
    sum(hours_changed) as hours_changed,
    sum(hours_after) as hours_after
from impact
group by day, rule, clause
order by day desc, hours_changed asc nulls first
