{% do qingxi.as_store() %}

-- A test holds back `commits` only if all that it reads is upstream of it.
{% for name in qingxi.models_of('unreadable') %}
-- depends_on: {{ ref(name) }}
{% endfor %}

with fates as (
    select * from {{ qingxi.union_of('fates', {
        'part_id': 'bigint', 'file_id': 'bigint', 'rows_kept': 'bigint', 'rows_merged': 'bigint', 'units_per_row': 'bigint'
    }) }} as of_domains
),

entries as (
    select ledger.part_id, ledger.file_id, ledger.line, ledger.rule, rules.action
    from {{ ref('ledger_store') }} as ledger
    left join {{ ref('rule_catalogue') }} as rules on ledger.rule = rules.rule
    where {{ qingxi.is_of_this_build('ledger.part_id') }}
),

units as (
    select part_id, max(units_per_row) as units_per_row from fates group by part_id
)

select
    files.part_id,
    files.file_id,
    'read' as fate,
    cast(null as string) as rule,
    cast(files.row_count * coalesce(units.units_per_row, 1) as bigint) as row_count
from {{ ref('intake_files') }} as files
left join units on files.part_id = units.part_id
where files.is_due

union all
select part_id, file_id, 'kept', null, rows_kept from fates

union all
select part_id, file_id, 'merged', null, rows_merged from fates where rows_merged > 0

union all
select
    part_id,
    file_id,
    case action when 'reject' then 'rejected' when 'merge' then 'merged' when 'skip' then 'read' else 'unknown' end,
    case when action = 'skip' then null else rule end,
    -- A header repeated inside a file is no row, which intake cannot know.
    case when action = 'skip' then -count(*) else count(*) end
from entries
where action is null or action in ('reject', 'merge', 'skip')
group by part_id, file_id, rule, action

union all
select part_id, file_id, 'marked', rule, count(distinct line)
from entries
where action in ('change', 'flag')
group by part_id, file_id, rule
