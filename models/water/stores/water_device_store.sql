{% do qingxi.as_store('water') %}

with parsed as (

    select
        *,
        device_id_text as device_id,
        name_text as name,
        model_text as model,
        device_class_text as device_class,
        facility_id_text as facility_id,
        cast({{ qingxi.water_time('installed_on_text', 'water_devices') }} as date) as installed_on,
        {{ qingxi.water_time('updated_at_text', 'water_devices') }} as updated_at,
        coalesce(fault, {{ qingxi.water_key_rule('device_id_text') }}) as rule
    from {{ qingxi.water_rows('water_devices') }}

),

noted as (

    select
        *,
        {{ qingxi.notes([qingxi.water_removed('installed_on'), qingxi.water_removed('updated_at')]) }} as notes
    from parsed

),

facilities as (

    select facility_id, structure_code
    from {{ ref('water_facility_store') }}
    where part_id = {{ qingxi.water_part('water_facilities') }} and rule is null and file_id is not null

)

select
    {{ qingxi.water_part('water_devices') }} as part_id,
    devices.device_id,
    classes.code as device_code,
    devices.name,
    devices.model,
    devices.device_class,
    devices.facility_id,
    facilities.structure_code,
    devices.installed_on,
    devices.file_id,
    devices.line,
    devices.rule,
    if(devices.device_id is null, 'device_id', null) as rejected_field,
    {{ qingxi.water_record_notes([
        ('classes.code is null', "'water_code_pending'", 'device_code', 'device_class', 'null'),
        ('devices.facility_id is not null and facilities.facility_id is null', "'device_facility_unknown'",
            'facility_id', 'devices.facility_id', 'null'),
    ]) }} as notes
from {{ qingxi.water_merged(
    'noted', ['device_id'], ['name', 'model', 'device_class', 'facility_id', 'installed_on']
) }} as devices
left join facilities on devices.facility_id = facilities.facility_id
left join {{ ref('water_code_names') }} as classes
    on classes.code_list = 'device' and {{ qingxi.match_key('devices.device_class') }} = classes.name_key
