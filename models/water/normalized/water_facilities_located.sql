{% do qingxi.as_working('water') %}

-- Clause 8.1: positions to WGS84, heights to the 1985 datum, regions to their codes.
with staged as (

    select
        *,
        {{ qingxi.water_decimal_convention('[x_text, y_text, elevation_text]') }} as decimal_convention
    from {{ qingxi.water_rows('water_facilities') }}

),

parsed as (

    select
        *,
        coalesce(declared_crs, 'wgs84') as crs,
        list_transform([x_text, y_text], lambda axis: {{ qingxi.parse_coordinate('axis') }}) as axes,
        axes[1] as x,
        axes[2] as y,
        {{ qingxi.settled_number('elevation_text', 'decimal_convention') }} as height_text,
        {{ qingxi.parse_metres('height_text') }}
        * if(regexp_matches(height_text, '\d$'), coalesce(scales['elevation'], 1), 1) as source_height,
        {{ qingxi.water_time('updated_at_text', 'water_facilities') }} as updated_at
    from staged
    left join {{ ref('water_header_scales') }} using (file_id)

),

located as (

    select
        points.*,
        regions.region_code,
        regions.county_code,
        nullif(concat_ws(', ', x_text, y_text), '') as position_text,
        if(longitude is null, null, [longitude, latitude]) as position,
        -- Outside these bounds a height is a mark for no data, such as -9999.
        if(
            source_height between -1000 and 9000,
            {{ qingxi.to_1985_datum('source_height', "coalesce(height_datum, '1985')", 'height_offset') }},
            null
        ) as elevation_m
    from {{ qingxi.to_wgs84('parsed') }} as points
    left join {{ qingxi.resolved_regions('parsed', 'region_text', addresses=true) }} as regions
        on points.region_text = regions.received

)

select
    file_id,
    line,
    row_id,
    updated_at,
    facility_id_text as facility_id,
    name_text as name,
    facility_type_text as facility_type,
    region_code,
    county_code,
    position,
    elevation_m,
    coalesce(fault, {{ qingxi.water_key_rule('facility_id_text') }}) as rule,
    if(facility_id_text is null, 'facility_id', null) as rejected_field,
    {{ qingxi.notes([
        qingxi.water_removed('position'),
        qingxi.water_removed('elevation', 'elevation_m'),
        qingxi.water_removed('region', 'region_code'),
        qingxi.water_removed('updated_at'),
        qingxi.water_converted('region', 'region_code'),
        ('axes_swapped and longitude is not null', "'coordinates_swapped'", 'position', 'position_text',
            "y_text || ', ' || x_text"),
        ("abs(longitude - if(axes_swapped, y, x)) > 1e-8 or abs(latitude - if(axes_swapped, x, y)) > 1e-8",
            "'water_value_converted'", 'position', "position_text || ' (' || crs || ')'", "longitude || ', ' || latitude"),
        ('abs(elevation_m - source_height) > 1e-4', "'water_value_converted'", 'elevation', 'elevation_text', 'elevation_m'),
        ('declared_crs is null and longitude is not null', "'datum_assumed'", 'position', 'null', 'crs'),
        ('height_datum is null and height_offset is null and elevation_m is not null', "'datum_assumed'", 'elevation',
            'null', "'1985'"),
    ]) }} as notes
from located
