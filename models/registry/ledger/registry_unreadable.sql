{% do qingxi.as_working('registry') %}

-- A column that is unreadable in most rows has a wrong setting, even where its action spares the rows.
with noted_rows as (
    select file_id, notes
    from {{ qingxi.registry_rows() }} as stored
    where
        {{ qingxi.is_of_this_build('table_part_id') }}
        and (fate is null or fate = 'duplicate_merged')
        and (contains(notes, '"wrong_type_') or contains(notes, '"garbled_value"'))
)

select file_id, rule, count(*) as row_count
from {{ qingxi.noted_entries('noted_rows', 'file_id') }} as entries
group by file_id, rule, field
