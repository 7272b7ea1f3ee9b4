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
