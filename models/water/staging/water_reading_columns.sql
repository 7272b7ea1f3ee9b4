{% do qingxi.as_working('water') %}

select
    files.file_id,
    cast(headers.position as smallint) as position,
    headers.header,
    files.header_names
from {{ ref('water_files') }} as files
inner join {{ ref('intake_columns') }} as headers on files.file_id = headers.file_id
where
    files.header_names is not null
    and headers.field is null
    and not list_contains(
        list_transform(files.ignored_columns, lambda name: {{ qingxi.match_key('name') }}),
        {{ qingxi.match_key('headers.header') }}
    )

union all by name

-- The value column of a long file may name the unit too, as in 流量(L/s).
select
    files.file_id,
    cast(0 as smallint) as position,
    {{ qingxi.regex_extract(qingxi.half_width('trim(headers.header)'), qingxi.water_bracket_pattern(), 2) }}
        as header_unit
from {{ ref('water_files') }} as files
inner join {{ ref('intake_columns') }} as headers on files.file_id = headers.file_id
where
    files.kind = 'water_readings'
    and files.header_names is null
    and headers.field = 'value'
    and {{ qingxi.water_unit_key('header_unit') }} in (select unit_key from {{ ref('water_unit_names') }})
