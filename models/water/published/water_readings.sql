{% do qingxi.as_published('water') %}

select
    cells.station_id,
    cells.measured_at,
    cells.indicator,
    cells.value,
    cells.unit,
    cells.qualifier,
    cells.sample_point,
    cells.instant as measured_at_utc,
    cells.feed,
    files.source_file,
    cells.line as source_line,
    cells.flags
from {{ qingxi.water_live_cells() }} as cells
inner join {{ ref('live_files') }} as files on cells.file_id = files.file_id
where cells.rule is null
