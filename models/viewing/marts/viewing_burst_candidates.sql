{% do qingxi.as_working('viewing', qingxi.read_often()) %}

with runs as (
    select * from {{ ref('viewing_burst_runs') }}
),

days as (
    select distinct day_no from runs
),

by_place as (
    select days.day_no, labels.place_no, count(distinct starts.terminal_id) as terminal_count
    from {{ ref('viewing_scope') }} as starts
    inner join days on {{ qingxi.day_of('starts.started') }} = days.day_no
    inner join {{ ref('viewing_burst_labels') }} as labels on starts.label_id = labels.label_id
    group by days.day_no, labels.place_no
),

active as (
    select areas.feed, areas.area, by_place.day_no, sum(by_place.terminal_count) as terminal_count
    from by_place
    inner join {{ ref('viewing_burst_areas') }} as areas on by_place.place_no = areas.place_no
    group by areas.feed, areas.area, by_place.day_no
)

-- The runs that could hold a tenth of the terminals that are active in their area that day.
select runs.*, of_area.terminal_count as active_terminals, of_feed.terminal_count as feed_terminals
from runs
inner join active as of_area on runs.feed = of_area.feed and runs.day_no = of_area.day_no and runs.area = of_area.area
inner join active as of_feed on runs.feed = of_feed.feed and runs.day_no = of_feed.day_no and of_feed.area = ''
where 10 * runs.start_count >= of_area.terminal_count
