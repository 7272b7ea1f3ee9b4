{% do qingxi.as_working('water', 'table') %}

-- Decimal commas are looked for here, because another pass over the cells would split every line again.
select distinct
    feed, position, header, station_text, indicator_text, unit_text, point_text,
    case
        when not contains(value_text, ',') then null
        when {{ qingxi.shows_decimal_mark('value_text', ',') }} then file_id
    end as comma_file_id
from {{ ref('water_reading_cells') }}
