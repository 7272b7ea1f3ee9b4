{% do qingxi.as_working('water', 'table') %}

select
    file_id,
    if(bool_or({{ qingxi.shows_decimal_mark('value_text', '.') }}), 'mixed', 'comma') as decimal_convention
from {{ ref('water_reading_cells') }}
where file_id in (select comma_file_id from {{ ref('water_spellings') }} where comma_file_id is not null)
group by file_id
