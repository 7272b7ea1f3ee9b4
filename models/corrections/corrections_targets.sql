{% do qingxi.as_working('corrections') %}

{% set layout = {'file_id': 'bigint', 'separator': 'string', 'header': 'string[]', 'header_line': 'bigint'} %}

-- Only the files due have had their headers found in this build.
with layouts as (
    select {{ qingxi.typed(layout) }} from {{ ref('intake_files') }}
    where is_due
    union all
    select *
    from {{ qingxi.stored_before('file_store', layout) }} as stored
    where file_id not in (
            select file_id from {{ ref('intake_files') }}
            where is_due
        )
),

-- A file that has grown or been zipped also answers to its earlier hashes.
files as (
    select
        files.part_id,
        files.feed,
        files.sha256,
        files.sheet,
        layouts.*,
        unnest(list_distinct(list_append(files.earlier_hashes, files.sha256))) as known_hash
    from {{ ref('intake_files') }} as files
    inner join layouts on files.file_id = layouts.file_id
    where files.kind <> 'corrections'
),

-- One content may stand in several feeds, and a workbook's sheets share its hash.
matched as (
    select
        corrections.*,
        try_cast(regexp_extract(corrections.source_line, '^([0-9]+)(?:\.0*)?$', 1) as bigint) as target_line,
        files.part_id as target_part_id,
        files.file_id as target_file_id,
        files.separator,
        files.header,
        files.header_line,
        files.known_hash = files.sha256 as is_same_content,
        count(files.file_id) over (partition by corrections.file_id, corrections.line) as file_count
    from {{ ref('corrections_rows') }} as corrections
    left join files
        on lower(corrections.file_hash) = files.known_hash
        and coalesce(corrections.feed = files.feed, true)
        and coalesce(ends_with(corrections.source_file, '#' || files.sheet), true)
    qualify row_number() over (partition by corrections.file_id, corrections.line order by files.file_id) = 1
),

originals as (
    select lines.file_id, lines.line, lines.text
    from {{ source('qingxi', 'archive') }} as lines
    semi join matched
        on lines.file_id = matched.target_file_id and lines.line = matched.target_line
)

select
    matched.* exclude (fault),
    originals.text as old_text,
    case
        when matched.fault is not null then matched.fault
        when matched.file_hash is null or matched.target_line is null or matched.file_count > 1
            then 'correction_unclear'
        when originals.text is null or matched.target_line <= matched.header_line then 'correction_stale'
        -- The line may have moved since, or been only half written.
        when
            not matched.is_same_content
            and lower(matched.line_hash) is distinct from {{ qingxi.line_hash('originals.text') }}
            then 'correction_stale'
    end as fault
from matched
left join originals on matched.target_file_id = originals.file_id and matched.target_line = originals.line
