{% do qingxi.as_published() %}

with entries as (
    select {{ qingxi.typed(qingxi.entry_columns()) }}
    from {{ ref('ledger_store') }}
    where part_id in {{ qingxi.live_parts() }}
    union all
    select * from {{ qingxi.derived_entries() }} as derived
)

select
    files.feed,
    files.source_file,
    entries.line as source_line,
    entries.rule,
    rules.clause,
    entries.field,
    entries.old_value,
    entries.new_value,
    correctors.corrected_by as changed_by,
    files.sha256 as file_hash
from entries
inner join {{ ref('rule_catalogue') }} as rules on entries.rule = rules.rule
inner join {{ ref('live_files') }} as files on entries.file_id = files.file_id
left join {{ qingxi.correctors() }} as correctors
    on entries.rule = 'value_corrected' and entries.file_id = correctors.file_id and entries.line = correctors.line
where rules.action in ('change', 'merge')
