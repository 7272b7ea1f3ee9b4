{% do qingxi.as_store() %}

with entries as (
    select *
    from {{ qingxi.union_of('entries', dict(qingxi.entry_columns(), part_id='bigint', raw='string')) }} as of_domains
),

-- Domains need not carry each line's text along: that of the few rejected rows is fetched here.
without_text as (
    select distinct file_id, line
    from entries
    where raw is null and rule in (select rule from {{ ref('rule_catalogue') }} where action = 'reject')
),

texts as (
    select lines.file_id, lines.line, lines.text
    from {{ ref('intake_lines') }} as lines
    inner join without_text on lines.file_id = without_text.file_id and lines.line = without_text.line
)

select
    entries.part_id,
    entries.file_id,
    entries.line,
    entries.rule,
    entries.field,
    entries.old_value,
    entries.new_value,
    coalesce(entries.raw, texts.text) as raw
from entries
left join texts on entries.file_id = texts.file_id and entries.line = texts.line
