{% do qingxi.as_published('corrections', internal=true) %}

-- In an unpivoted file several cells of one line may be rejected.
with rejected as (
    select
        ledger.file_id,
        ledger.line,
        string_agg(distinct ledger.rule, ', ' order by ledger.rule) as rule,
        string_agg(
            concat_ws(': ', ledger.field, rules.description_en), ' ' order by ledger.rule, ledger.field
        ) as reason
    from {{ ref('ledger_store') }} as ledger
    inner join {{ ref('rule_catalogue') }} as rules on ledger.rule = rules.rule
    where rules.action = 'reject' and ledger.part_id in {{ qingxi.live_parts() }}
    group by ledger.file_id, ledger.line
),

-- The text comes from the archive, because a domain may show the ledger something else.
texts as (
    select
        files.feed,
        files.source_file,
        files.sha256,
        files.header,
        files.separator,
        rejected.*,
        corrected.corrected_by,
        {{ qingxi.line_hash('lines.text') }} as line_hash,
        coalesce(corrected.new_text, lines.text) as text
    from rejected
    inner join {{ ref('file_store') }} as files on rejected.file_id = files.file_id
    inner join {{ source('qingxi', 'archive') }} as lines
        on rejected.file_id = lines.file_id and rejected.line = lines.line
    left join {{ qingxi.correctors() }} as corrected
        on rejected.file_id = corrected.file_id and rejected.line = corrected.line
    where files.kind <> 'corrections' and files.part_id in {{ qingxi.live_parts() }}
),

split as (
    select *, {{ qingxi.sheet_cells('text', 'separator') }} as cells from texts
)

select
    feed,
    source_file,
    line as source_line,
    sha256 as file_hash,
    line_hash,
    rule,
    reason,
    corrected_by,
    {{ qingxi.sheet_names('header', 'greatest(len(header), len(cells))') }} as names,
    cells
from split
