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

files as (
    select
        files.part_id,
        files.feed,
        files.sha256,
        files.sheet,
        layouts.*,
        unnest(list_append(files.earlier_hashes, files.sha256)) as known_hash
    from {{ ref('intake_files') }} as files
    inner join layouts on files.file_id = layouts.file_id
    where files.kind <> 'corrections'
),

-- A file also answers to the hashes of the contents that it replaced, unless another now holds one.
known_files as (
    select * from files qualify rank() over (partition by feed, sheet, known_hash order by known_hash <> sha256) = 1
),

-- One content may stand in several feeds, and a workbook's sheets share its hash.
matched as (
    select
        corrections.*,
        try_cast(regexp_extract(corrections.source_line, '^([0-9]+)(?:\.0*)?$', 1) as bigint) as exported_line,
        files.part_id as target_part_id,
        files.file_id as target_file_id,
        files.separator,
        files.header,
        files.header_line,
        files.known_hash = files.sha256 as is_same_content,
        count(files.file_id) over (partition by corrections.file_id, corrections.line) as file_count
    from {{ ref('corrections_rows') }} as corrections
    left join known_files as files
        on lower(corrections.file_hash) = files.known_hash
        and coalesce(corrections.feed = files.feed, true)
        and coalesce(ends_with(corrections.source_file, '#' || files.sheet), true)
    qualify row_number() over (partition by corrections.file_id, corrections.line order by files.file_id) = 1
),

in_place as (
    select matched.*, lines.text
    from matched
    left join (
        select lines.file_id, lines.line, lines.text
        from {{ source('qingxi', 'archive') }} as lines
        semi join matched on lines.file_id = matched.target_file_id and lines.line = matched.exported_line
    ) as lines
        on matched.target_file_id = lines.file_id and matched.exported_line = lines.line
        -- In other content the line may have changed, or been only half written.
        and (matched.is_same_content or lower(matched.line_hash) = {{ qingxi.line_hash('lines.text') }})
),

displaced as (
    select target_file_id, lower(line_hash) as line_hash from in_place where text is null and not is_same_content
),

moved as (
    select lines.file_id, lines.line_hash, min(lines.line) as line, min(lines.text) as text
    from (
        select *, {{ qingxi.line_hash('text') }} as line_hash
        from {{ source('qingxi', 'archive') }}
        where file_id in (select target_file_id from displaced)
    ) as lines
    semi join displaced on lines.file_id = displaced.target_file_id and lines.line_hash = displaced.line_hash
    group by lines.file_id, lines.line_hash
    having count(*) = 1
),

found as (
    select
        in_place.* exclude (text),
        coalesce(moved.line, in_place.exported_line) as target_line,
        coalesce(in_place.text, moved.text) as old_text
    from in_place
    left join moved
        on in_place.target_file_id = moved.file_id
        and case when in_place.text is null then lower(in_place.line_hash) end = moved.line_hash
)

select
    * exclude (fault),
    case
        when fault is not null then fault
        when file_hash is null or exported_line is null or file_count > 1 then 'correction_unclear'
        when old_text is null or target_line <= header_line then 'correction_stale'
    end as fault
from found
