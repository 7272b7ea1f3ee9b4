{% do qingxi.as_working('viewing', 'table') %}

with new_rows as (
    select
        part_id,
        rule,
        {{ qingxi.epoch_seconds('started_at') }} as started,
        {{ qingxi.epoch_seconds('ended_at') }} as ended
    from {{ ref('viewing_row_store') }}
    where {{ qingxi.is_of_this_build('part_id') }}
),

counted as (
    select
        new_rows.part_id,
        new_rows.rule,
        {{ qingxi.day_of('new_rows.started') }} as first_day,
        {{ qingxi.day_of('new_rows.ended + files.reach') }} as last_day,
        min(new_rows.started) as first_started,
        max(new_rows.ended) as last_ended,
        count(*) as row_count
    from new_rows
    inner join {{ ref('viewing_files') }} as files on new_rows.part_id = files.part_id
    group by 1, 2, 3, 4
)

select
    counted.*,
    files.file_id,
    files.platform,
    counted.rule is null
    or files.shape = 'events' and counted.first_day is not null and {{ qingxi.still_ends_a_view('counted.rule') }}
        as shapes_records
from counted
inner join {{ ref('viewing_files') }} as files on counted.part_id = files.part_id
