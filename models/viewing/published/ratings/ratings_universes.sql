{% do qingxi.as_working('viewing') %}

with declared as (
    select * from {{ qingxi.declared_universes() }} as given
),

active as (
    select platform, region, day, count(distinct terminal_id) as active_terminals
    from {{ qingxi.day_spans() }} as spans
    group by platform, region, day
)

-- Once a platform has a declared universe, a region without one gets none: the two bases must not be mixed.
select
    active.platform,
    active.region,
    active.day,
    active.active_terminals,
    case
        when count(declared.terminals) = 0 then active.active_terminals
        else max(case when declared.region = active.region then declared.terminals end)
    end as universe
from active
left join declared on coalesce(declared.platform, active.platform) = active.platform
group by active.platform, active.region, active.day, active.active_terminals
