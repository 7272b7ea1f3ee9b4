{% do qingxi.as_working('viewing') %}

-- Every input is first joined to the candidates' days, so that with no candidate nothing is read.
{% set on_candidate_days %}
inner join (select distinct day_no from {{ ref('viewing_burst_runs') }}) as days
    on {{ qingxi.day_of('started') }} = days.day_no
{% endset %}

with rows_in_scope as (
    select row_id, terminal_id, label_id, started, ended from {{ ref('viewing_scope') }} {{ on_candidate_days }}
),

interacting as (
    select row_id from {{ ref('viewing_interacting') }} {{ on_candidate_days }}
),

merged as (
    select row_id, ended from {{ ref('viewing_ranked') }} {{ on_candidate_days }}
    where next_start is distinct from started
)

select
    rows_in_scope.terminal_id,
    rows_in_scope.label_id,
    rows_in_scope.started,
    coalesce(merged.ended, rows_in_scope.ended) as ended
from rows_in_scope
left join interacting on rows_in_scope.row_id = interacting.row_id
left join merged on rows_in_scope.row_id = merged.row_id
where interacting.row_id is null or merged.row_id is not null
