{% do qingxi.as_working('water') %}

-- Clause 7.1 g. Only in feeds that declare fill_gaps, and only between two readings that no series rule doubts.
with filled_series as (

    select distinct labels.series_id, files.fill_gaps
    from {{ ref('water_labels') }} as labels
    inner join {{ ref('water_files') }} as files on labels.feed = files.feed
    where files.fill_gaps > 0

),

gaps as (

    select
        steps.*,
        norms.usual_seconds,
        cast(round(steps.seconds_after / norms.usual_seconds) as bigint) - 1 as missing_count
    from {{ ref('water_steps') }} as steps
    inner join filled_series using (series_id)
    inner join {{ ref('water_series_norms') }} as norms using (series_id)
    where
        missing_count between 1 and filled_series.fill_gaps
        and (steps.after_1 >= steps.value or (norms.type = 'gauge' and steps.value + steps.after_1 is not null))

),

slots as (

    select
        gaps.row_id,
        gaps.position,
        gaps.label_id,
        gaps.series_id,
        make_timestamp((gaps.second + slot * gaps.usual_seconds) * 1000000) as instant,
        round(gaps.value + (gaps.after_1 - gaps.value) * slot * gaps.usual_seconds / gaps.seconds_after, 9) as value
    from gaps
    anti join {{ ref('water_series_findings') }} as at_start
        on gaps.series_id = at_start.series_id and gaps.second = at_start.second
    anti join {{ ref('water_series_findings') }} as at_end
        on gaps.series_id = at_end.series_id and gaps.second + gaps.seconds_after = at_end.second
    cross join unnest(generate_series(1, gaps.missing_count)) as numbered (slot)

),

empty_cells as (

    select
        series_id,
        instant,
        min({ 'row_id': row_id, 'position': position }) as cell
    from {{ ref('water_readings_timed') }}
    where rule = 'reading_missing' and not is_repeated_hour and series_id in (select series_id from filled_series)
    group by all

)

-- A slot with an empty cell fills it. Any other becomes a new reading, traced to the reading before the gap.
select
    coalesce(empty_cells.cell.row_id, slots.row_id) as row_id,
    coalesce(empty_cells.cell.position, slots.position) as position,
    slots.label_id,
    slots.series_id,
    slots.instant,
    slots.value,
    if(empty_cells.cell is null, 'gap_inserted', 'gap_filled') as rule
from slots
left join empty_cells using (series_id, instant)
