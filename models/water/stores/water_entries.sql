{% do qingxi.as_working('water') %}

-- The flags and changes of kept readings are not stored here: water_reading_notes works them out when asked.
with entries as (

    select
        readings.row_id // {{ qingxi.id_base() }} as file_id,
        readings.row_id % {{ qingxi.id_base() }} as line,
        readings.rule,
        if(starts_with(readings.rule, 'reading_time'), 'measured_at', labels.field) as field,
        coalesce(readings.rejected_text, cast(readings.value as text)) as old_value
    from {{ qingxi.water_new_cells() }} as readings
    inner join {{ ref('water_label_store') }} as labels
        on readings.part_id = labels.part_id and readings.label_id = labels.label_id
    where readings.rule is not null

    union all by name

    select file_id, line, rule, rejected_field as field
    from {{ ref('water_outcomes') }}
    where rule is not null

    union all by name

    select * from {{ qingxi.noted_entries(ref('water_outcomes'), 'file_id, line') }}

)

select
    files.part_id,
    entries.*,
    cast(null as text) as raw
from entries
inner join {{ ref('water_files') }} as files on entries.file_id = files.file_id
