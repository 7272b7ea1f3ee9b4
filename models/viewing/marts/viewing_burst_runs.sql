{% do qingxi.as_working('viewing', 'table') %}

{% set of_day = 'partition by feed, area, day_no' %}

-- 6.5, the screen: runs of minutes with far more starts than usual. On a quiet day, detection ends here.
-- The usual count is that of the busier half hour on either side.
with surrounded as (
    select
        *,
        greatest(
            sum(start_count) over ({{ of_day }} order by minute_no range between 40 preceding and 11 preceding),
            sum(start_count) over ({{ of_day }} order by minute_no range between 11 following and 40 following),
            1
        ) / 30 as usual_count,
        sum(start_count) over ({{ of_day }}) as day_count
    from {{ ref('viewing_burst_minutes') }}
),

minutes as (
    select *, start_count >= 2 * usual_count + 4 as is_high, minute_no + 4 as out_of_reach from surrounded
),

-- Programmes begin on five-minute marks whatever the clocks do, so those minutes say nothing about rounding.
clocks as (
    select feed, area, day_no, sum(round_count) as round_count, sum(start_count) as start_count
    from minutes
    where not is_high and minute_no % 5 <> 0
    group by feed, area, day_no
),

high_minutes as (
    select * from minutes
    where is_high
),

runs as (
    select
        platform,
        feed,
        depth,
        area,
        day_no,
        min(minute_no) as first_minute,
        max(minute_no) as last_minute,
        max(usual_count) / 60 as usual_rate,
        sum(start_count) / count(*) / 60 as high_rate,
        sum(start_count) as start_count
    from {{ qingxi.clustered('high_minutes', 'feed, area, day_no', 'minute_no', 'out_of_reach') }} as clustered
    group by platform, feed, depth, area, day_no, cluster_start
    -- Terminals are not counted yet. At up to 200 records each, a tenth of them make 1 in 2,000 of the day's starts.
    -- A run of over half an hour is a change of level, not a burst.
    having
        sum(start_count) - count(*) * max(usual_count) >= greatest(30, max(day_count) / 2000)
        and max(minute_no) - min(minute_no) <= 30
),

-- The data has an edge here if the feed has next to nothing on one side, or no ordinary viewing to compare with.
edges as (
    select
        runs.feed,
        runs.area,
        runs.first_minute,
        count(*) < 30 or 1000 * least(
            sum(case when minutes.minute_no < runs.first_minute - 1 then minutes.start_count else 0 end),
            sum(case when minutes.minute_no > runs.last_minute + 1 then minutes.start_count else 0 end)
        ) < max(runs.start_count) as is_at_data_edge
    from runs
    inner join minutes on runs.feed = minutes.feed and runs.day_no = minutes.day_no and minutes.depth = 0
    group by runs.feed, runs.area, runs.first_minute
)

select
    row_number() over (order by runs.feed, runs.area, runs.first_minute) as run_no,
    runs.*,
    edges.is_at_data_edge,
    coalesce(10 * of_feed.round_count > of_feed.start_count, true)
    or coalesce(10 * of_area.round_count > of_area.start_count + 30, false) as has_rounded_clocks
from runs
inner join edges on runs.feed = edges.feed and runs.area = edges.area and runs.first_minute = edges.first_minute
left join clocks as of_feed on runs.feed = of_feed.feed and runs.day_no = of_feed.day_no and of_feed.area = ''
left join clocks as of_area on runs.feed = of_area.feed and runs.day_no = of_area.day_no and runs.area = of_area.area
