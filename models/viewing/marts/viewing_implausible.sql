{% do qingxi.as_working('viewing', 'table') %}

-- 6.5: rows that begin in a declared incident, or in an unmistakable burst. Only a record's first row counts.
with incidents as (
    select
        *,
        {{ qingxi.epoch_seconds('started_at') }} as started,
        {{ qingxi.epoch_seconds('ended_at') }} as ended
    from {{ ref('viewing_incident_store') }}
    where
        status <> 'suspect'
        and (
            {{ qingxi.is_of_this_build('part_id') }}
            -- A record chained to a dirty day may start on a day whose bursts stand as they were.
            or status = 'detected' and part_id in (
                select part_id from {{ ref('parts_before') }}
                except
                select part_id from {{ ref('viewing_scope_parts') }}
            )
        )
),

days as (
    select distinct {{ qingxi.day_of(qingxi.epoch_seconds('started_at')) }} as day
    from {{ ref('viewing_carried_rows') }}
    union
    select first_day from {{ ref('viewing_scope_parts') }}
),

by_day as (
    select incidents.*, days.day
    from incidents
    inner join
        days
        on days.day between {{ qingxi.day_of('incidents.started') }} and {{ qingxi.day_of('incidents.ended') }}
)

select
    starts.row_id,
    min(case by_day.status when 'declared' then 'incident_declared' else 'incident_detected' end) as rule
from {{ ref('viewing_scope') }} as starts
inner join by_day
    on {{ qingxi.day_of('starts.started') }} = by_day.day
    and starts.started >= by_day.started
    and starts.started < by_day.ended
inner join {{ ref('viewing_scope_labels') }} as labels on starts.label_id = labels.label_id
where
    coalesce(by_day.platform, labels.platform) = labels.platform
    and (by_day.feed is null or by_day.feed = labels.feed)
    and (by_day.channel_key is null or by_day.channel_key = labels.channel_key)
    and case
        when by_day.region_code is not null
            then labels.region_code like {{ qingxi.regex_replace('by_day.region_code', '(?:00)+$') }} || '%'
        else by_day.region_name is null or by_day.region_name = labels.region_name
    end
group by starts.row_id
