{% do qingxi.as_working('water') %}

-- What this build stored for each row of the small kinds and the lookups.
{%- for store in ['water_facility_store', 'water_device_store', 'water_bill_store', 'water_media_store'] %}
select file_id, line, rule, rejected_field, notes
from {{ ref(store) }}
where {{ qingxi.is_of_this_build('part_id') }}

union all by name
{% endfor %}
select file_id, line, rule from {{ ref('water_indicator_rows') }}

union all by name

select file_id, line, rule from {{ ref('water_code_rows') }}
