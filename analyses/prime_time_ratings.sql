{{ config(enabled=qingxi.runs('viewing')) }}

-- Viewed seconds add up over minutes. Reach does not, so it is left out.
with evenings as (
    select platform, day, channel_code, channel_name, sum(viewed_seconds) as viewed_seconds, max(universe) as universe
    from {{ ref('ratings_by_minute') }}
    where region = 'all' and hour(minute) between 19 and 21
    group by platform, day, channel_code, channel_name
)

select
    platform,
    day,
    channel_code,
    channel_name,
    viewed_seconds / universe / (3 * 3600) as rating,
    viewed_seconds / sum(viewed_seconds) over (partition by platform, day) as share
from evenings
order by platform asc, day desc, share desc
