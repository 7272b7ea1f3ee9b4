{% do qingxi.as_working('registry') %}

with new_rows as (
    select files.part_id, stored.*
    from {{ qingxi.registry_rows() }} as stored
    inner join {{ ref('intake_files') }} as files using (file_id)
    where {{ qingxi.is_of_this_build('stored.table_part_id') }}
),

-- A rejected row takes no part in other rules, so only the note of its rejection is entered.
rejected as (
    select
        *,
        list_filter(string_split(notes, chr(30)), lambda note: starts_with(note, '{"rule":"' || fate || '"'))[1] as note
    from new_rows
    where fate <> 'duplicate_merged'
),

reviewed as (
    select *
    from new_rows
    where decision is not null
)

select
    part_id,
    file_id,
    line,
    fate as rule,
    {{ qingxi.json_text('note', 'field') }} as field,
    {{ qingxi.json_text('note', 'old') }} as old_value,
    {{ qingxi.json_text('note', 'new') }} as new_value,
    cast(null as varchar) as raw
from rejected
union all by name
select * from {{ qingxi.review_entries('reviewed') }}
