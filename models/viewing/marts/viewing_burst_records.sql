{% do qingxi.as_working('viewing') %}

-- Both inputs are first joined to the candidates' days, so that with no candidate nothing is read.
with days as (
    select distinct day_no from {{ ref('viewing_burst_runs') }}
)

select scope.terminal_id, scope.label_id, scope.started, scope.ended
from {{ ref('viewing_scope') }} as scope
inner join days on {{ qingxi.day_of('scope.started') }} = days.day_no
anti join {{ ref('viewing_screen') }} as screen on {{ qingxi.is_in_set('scope.row_id', 'screen') }}
union all
select terminals.terminal_id, ranked.label_id, ranked.started, ranked.ended
from {{ ref('viewing_ranked') }} as ranked
semi join days on {{ qingxi.day_of('ranked.started') }} = days.day_no
inner join {{ ref('viewing_terminals') }} as terminals on ranked.terminal_no = terminals.terminal_no
where not ranked.is_outranked
