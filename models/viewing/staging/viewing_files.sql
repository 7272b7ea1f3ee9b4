{# As a table it has statistics, by which the planner drops the work for settings that no file has. #}
{% do qingxi.as_working('viewing', 'table') %}

select
    file_id,
    part_id,
    feed,
    is_due,
    -- Null once a build with no range has cleaned the file.
    case when not is_cleaned_whole then ranges end as ranges,
    {{ qingxi.epoch_seconds('loaded_at') }} as loaded,
    coalesce({{ qingxi.json_text('settings', 'platform') }}, feed) as platform,
    {{ qingxi.json_text('settings', 'platform') }} is not null as declares_platform,
    {{ qingxi.json_text('settings', 'shape') }} as shape,
    {{ qingxi.json_text('settings', 'time_format') }} as time_format,
    {{ qingxi.json_text('settings', 'timezone') }} as timezone,
    {{ qingxi.json_text('settings', 'duration_unit') }} as duration_unit,
    -- How long a row that gives only a moment is taken to last, until 6.3 knows better.
    cast(case {{ qingxi.json_text('settings', 'shape') }}
        when 'heartbeats' then {{ qingxi.json_text('settings', 'heartbeat_seconds') }}
        when 'events' then {{ qingxi.json_text('settings', 'max_view_seconds') }}
    end as bigint) as assumed_seconds,
    -- How far past its end a row can still be joined to another.
    cast(coalesce({{ qingxi.json_text('settings', 'heartbeat_seconds') }}, '1') as bigint) as reach,
    -- Breaks ties between identical rows, in a way that does not depend on the order of delivery.
    row_number() over (order by feed, source_file, sha256) as file_no
from {{ ref('intake_files') }}
where kind = 'viewing'
