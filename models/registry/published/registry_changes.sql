{% do qingxi.as_published('registry', internal=true) %}

with noted_rows as (
    select file_id, line, notes
    from {{ qingxi.registry_rows() }} as stored
    where table_part_id in {{ qingxi.live_parts() }} and (fate is null or fate = 'duplicate_merged')
)

select * from {{ qingxi.noted_entries('noted_rows', 'file_id, line') }} as entries
