{% do qingxi.as_working('water', 'table') %}

-- Decimal commas are looked for here, because another pass over the cells would split every line again.
select distinct
    feed, position, header, station_text, indicator_text, unit_text, point_text,
    if({{ qingxi.shows_decimal_comma('value_text') }}, file_id, null) as comma_file_id
from {{ ref('water_reading_cells') }}
