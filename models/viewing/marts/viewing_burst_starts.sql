{% do qingxi.as_working('viewing', qingxi.read_often()) %}

with offsets as (
    select {{ qingxi.each_of(qingxi.integers_between(-3, 33)) }} as minutes
),

-- Each candidate's minutes, and three on either side to show its edges.
minutes as (
    select
        candidates.run_no,
        candidates.platform,
        candidates.feed,
        candidates.area,
        candidates.first_minute + offsets.minutes as minute_no
    from {{ ref('viewing_burst_candidates') }} as candidates
    inner join offsets
        on candidates.first_minute + offsets.minutes <= candidates.last_minute + 3
        and {{ qingxi.quotient('candidates.first_minute + offsets.minutes', 1440) }} = candidates.day_no
),

marked as (
    select distinct minute_no from minutes
),

-- Records that start in those minutes, and records of the same day that end in them.
nearby as (
    select starts.terminal_id, starts.started, starts.ended, labels.*
    from {{ ref('viewing_burst_records') }} as starts
    left join marked as at_start on {{ qingxi.quotient('starts.started', 60) }} = at_start.minute_no
    left join marked as at_end on {{ qingxi.quotient('starts.ended', 60) }} = at_end.minute_no
    inner join {{ ref('viewing_burst_labels') }} as labels on starts.label_id = labels.label_id
    where coalesce(at_start.minute_no, at_end.minute_no) is not null
),

-- A box takes longer than five seconds to boot, so a start within that of the last end is no reboot.
linked as (
    select
        *,
        coalesce(started - lag(ended) over timeline between 0 and 5, false) as follows_on,
        lag(channel_key) over timeline is not distinct from channel_key as keeps_channel,
        ended - started >= 600 or coalesce(
            (lead(started) over timeline) - ended between 0 and 5 and lead(channel_key) over timeline = channel_key,
            false
        ) as stays
    from nearby
    window timeline as (partition by platform, terminal_id, {{ qingxi.day_of('started') }} order by started)
)

-- Following on with the same channel is a programme boundary: nobody did anything.
select minutes.run_no, terminal_id, started, channel_key, channel_name, follows_on, stays
from linked
inner join {{ ref('viewing_burst_areas') }} as areas on linked.place_no = areas.place_no
inner join minutes
    on areas.feed = minutes.feed and areas.area = minutes.area
    and {{ qingxi.quotient('linked.started', 60) }} = minutes.minute_no
where not (linked.follows_on and linked.keeps_channel)
