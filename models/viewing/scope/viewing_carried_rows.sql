{% do qingxi.as_working('viewing') %}

{% set columns = dict(qingxi.viewing_row_columns(), part_id='bigint', row_first_day='bigint', row_last_day='bigint') %}

with parts as (
    select * from {{ ref('viewing_scope_parts') }}
),

reopened as (
    select outcomes.*, outcomes.row_first_day as first_day, outcomes.row_last_day as last_day, parts.platform
    from {{ qingxi.stored_before('viewing_outcome_store', columns) }} as outcomes
    inner join parts on outcomes.part_id = parts.part_id
)

-- Rows of other days that are chained to the dirty ones. The rest of their clusters come from the row store.
select {{ qingxi.viewing_row_columns() | join(', ') }}
from reopened
where not exists (select 1 from parts where parts.owner = 'dirty' and {{ qingxi.shares_a_day('reopened', 'parts') }})
