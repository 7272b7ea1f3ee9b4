{{ config(enabled=qingxi.runs('water')) }}

-- Clauses 7.3 and 8.4, on the facilities, devices and bills that this build would publish.
{%- set is_kept = 'rule is null and ' ~ qingxi.is_of_this_build('part_id') %}

select 'facility' as record, facility_id as id
from {{ ref('water_facility_store') }}
where {{ is_kept }}
qualify
    facility_id is null
    or count(*) over (partition by facility_id) > 1
    or (structure_code is not null and count(*) over (partition by structure_code) > 1)
    or not regexp_full_match(structure_code, '\d{6}[0-9A-Z]{3}\d{3}')
    or not {{ qingxi.in_china('longitude', 'latitude') }}

union all

select 'device' as record, device_id as id
from {{ ref('water_device_store') }}
where {{ is_kept }}
qualify device_id is null or count(*) over (partition by device_id) > 1

union all

select 'bill' as record, customer_id as id
from {{ ref('water_bill_store') }}
where {{ is_kept }} and (customer_id is null or period is null or volume < 0 or charge < 0 or length(id_number) <> 18)
