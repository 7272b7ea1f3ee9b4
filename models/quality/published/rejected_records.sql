{% do qingxi.as_published() %}

select
    files.feed,
    files.source_file,
    ledger.line as source_line,
    ledger.rule,
    rules.clause,
    rules.description_en as reason,
    ledger.field,
    ledger.raw,
    files.sha256 as file_hash
from {{ ref('ledger_store') }} as ledger
inner join {{ ref('rule_catalogue') }} as rules on ledger.rule = rules.rule
inner join {{ ref('live_files') }} as files on ledger.file_id = files.file_id
where rules.action = 'reject' and ledger.part_id in {{ qingxi.live_parts() }}
