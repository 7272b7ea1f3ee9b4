{% do qingxi.as_store('water') %}

-- Annex A: a structure code is county, category and serial. Once given it never changes, and is never given again.
with given as (

    select facility_id, structure_code
    from {{ qingxi.stored_before('water_facility_store', {'facility_id': 'string', 'structure_code': 'string'}) }}
    where structure_code is not null

),

-- A stored id may be in decomposed Unicode, and keeps its code all the same.
owners as (

    select {{ qingxi.composed('facility_id') }} as facility_id, min(structure_code) as structure_code
    from given
    group by all

),

last_serials as (

    select
        left(structure_code, 9) as prefix,
        max(cast(right(structure_code, 3) as integer)) as serial
    from given
    group by all

),

facilities as (

    select
        merged.*,
        owners.structure_code as given_code,
        if(merged.rule is null and given_code is null, merged.county_code || categories.code, null) as prefix
    from {{ qingxi.water_merged(
        ref('water_facilities_located'), ['facility_id'],
        ['name', 'facility_type', 'region_code', 'county_code', 'position', 'elevation_m']
    ) }} as merged
    left join owners on merged.facility_id = owners.facility_id and merged.rule is null
    left join {{ ref('water_code_names') }} as categories
        on categories.code_list = 'structure' and {{ qingxi.match_key('merged.facility_type') }} = categories.name_key

),

coded as (

    select
        facilities.*,
        coalesce(last_serials.serial, 0) + row_number() over (partition by prefix order by facility_id) as new_serial,
        coalesce(given_code, if(new_serial <= 999, prefix || format('{:03d}', new_serial), null)) as structure_code
    from facilities
    left join last_serials using (prefix)

)

select
    {{ qingxi.water_part('water_facilities') }} as part_id,
    facility_id,
    structure_code,
    name,
    facility_type,
    region_code,
    position[1] as longitude,
    position[2] as latitude,
    elevation_m,
    file_id,
    line,
    rule,
    rejected_field,
    {{ qingxi.water_record_notes([
        ('structure_code is null', "'water_code_pending'", 'structure_code', 'facility_type', 'null'),
    ]) }} as notes
from coded

union all by name

-- The codes of facilities that have left the feeds stay on file, with no source row.
select
    tables.part_id,
    given.*
from given
inner join {{ ref('intake_tables') }} as tables on tables.kind = 'water_facilities' and tables.is_due
anti join coded on given.structure_code = coded.structure_code
