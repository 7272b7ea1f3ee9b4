{% do qingxi.as_store('water') %}

-- Every cell, kept or not, in a narrow row: its names and unit are in water_label_store.
select
    {{ qingxi.water_part('water_readings') }} as part_id,
    readings.row_id,
    readings.label_id,
    readings.instant,
    coalesce(marks.filled_value, readings.value) as value,
    readings.qualifier,
    readings.is_repeated_hour,
    if(marks.filled_value is null, coalesce(readings.rule, marks.rule), null) as rule,
    readings.rejected_text,
    marks.flags as marks,
    false as is_inserted
from {{ ref('water_readings_timed') }} as readings
left join {{ ref('water_reading_marks') }} as marks using (row_id, position)

union all by name

select
    {{ qingxi.water_part('water_readings') }} as part_id,
    row_id,
    unnest(inserted, recursive := true),
    false as is_repeated_hour,
    'gap_inserted' as marks,
    true as is_inserted
from {{ ref('water_reading_marks') }}
where inserted is not null
