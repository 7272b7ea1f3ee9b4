{% do qingxi.as_store('water') %}

-- Every cell, kept or not, written once and narrowly. Names and units are in water_label_store, and what the series
-- rules find later is in water_mark_store.
select
    {{ qingxi.water_part('water_readings') }} as part_id,
    *
from {{ ref('water_readings_parsed') }}
