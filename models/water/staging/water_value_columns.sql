{% do qingxi.as_working('water') %}

with headers as (

    select
        files.file_id,
        headers.position,
        headers.header,
        headers.field,
        {{ qingxi.match_key('headers.header') }} as header_key,
        headers.field is null and not list_contains(
            list_transform(coalesce(files.ignored_columns, []), lambda name: {{ qingxi.match_key('name') }})
            || ['序号', '序號', '行号'],
            header_key
        ) as is_spare
    from {{ ref('water_files') }} as files
    inner join {{ ref('intake_columns') }} as headers on files.file_id = headers.file_id
    where files.kind = 'water_readings'

),

-- A second column with a header for the time may hold the date or clock that the first lacks, as 日期 does beside 时间.
clocks as (

    select file_id, list(position order by position) as clock_positions
    from headers
    where is_spare and header_key in (select header from {{ ref('water_headers') }} where field = 'measured_at')
    group by file_id

)

-- A long file whose value is computed has one row too, with no position.
select files.file_id, files.header_names, headers.position, headers.header, clocks.clock_positions, units.unit_position
from {{ ref('water_files') }} as files
left join {{ ref('water_unit_columns') }} as units on files.file_id = units.file_id
left join clocks on files.file_id = clocks.file_id
left join headers
    on files.file_id = headers.file_id and if(files.header_names is null, headers.field = 'value', headers.is_spare)
where
    files.kind = 'water_readings'
    and (
        files.header_names is null
        or not list_contains(list_append(clocks.clock_positions, units.unit_position), headers.position)
    )
