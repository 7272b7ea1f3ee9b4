{% do qingxi.as_published('corrections') %}

select
    sheets.feed as corrections_feed,
    sheets.source_file as corrections_file,
    stored.line as corrections_line,
    stored.status,
    stored.corrected_by,
    sheets.loaded_at,
    stored.feed,
    stored.source_file,
    stored.target_line as source_line,
    stored.file_hash,
    stored.old_text as old_raw,
    stored.new_text as new_raw
from {{ ref('correction_store') }} as stored
inner join {{ ref('live_files') }} as sheets on stored.part_id = sheets.part_id
