{% do qingxi.as_working('water', 'table') %}

select
    file_id,
    part_id,
    feed,
    kind,
    source_file,
    loaded_at,
    settings ->> 'time_format' as time_format,
    settings ->> 'timezone' as source_zone,
    settings ->> 'year' as default_year,
    settings ->> 'unpivot' as header_names,
    cast(settings -> 'ignore_columns' as text[]) as ignored_columns,
    cast(settings ->> 'fill_gaps' as integer) as fill_gaps,
    settings ->> 'crs' as declared_crs,
    cast(settings ->> 'central_meridian' as double) as central_meridian,
    cast(settings -> 'datum_shift' as double[]) as datum_shift,
    settings ->> 'height_datum' as height_datum,
    cast(settings ->> 'height_offset' as double) as height_offset
from {{ ref('intake_files') }}
where starts_with(kind, 'water_') and is_due
