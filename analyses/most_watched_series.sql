{{ config(enabled=qingxi.runs('viewing')) }}

select
    platform,
    series,
    sum(duration_seconds) / 3600 as hours,
    count(distinct terminal_id) as viewers,
    count(distinct program) as episodes
from {{ ref('viewing_records') }}
where series is not null
group by platform, series
order by hours desc
