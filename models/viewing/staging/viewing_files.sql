{# As a table it has statistics, by which the planner drops the work for settings that no file has. #}
{% do qingxi.as_working('viewing', 'table') %}

with units as (
    select
        file_id as headed_file_id,
        min(case when field = 'duration' then unit end) as duration_unit,
        min(case when field = 'start_position' then unit end) as position_unit
    from (
        select file_id, field, {{ qingxi.duration_unit_of('header') }} as unit
        from {{ ref('intake_mappings') }}
        where field in ('duration', 'start_position')
    ) as stated
    group by file_id
)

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
    {% for unit in ['duration_unit', 'position_unit'] %}
    coalesce({{ qingxi.json_text('settings', 'duration_unit') }}, units.{{ unit }}, 's') as {{ unit }},
    {% endfor %}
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
left join units on file_id = units.headed_file_id
where kind = 'viewing'
