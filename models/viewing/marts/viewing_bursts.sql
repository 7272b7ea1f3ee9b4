{% do qingxi.as_working('viewing') %}

-- One event shows in a county, its prefecture, its province and its feed. It is listed for the area that fits it.
with verdicts as (
    select *, row_number() over (order by feed, area, started) as burst_no from {{ ref('viewing_burst_verdicts') }}
),

nestings as (
    select
        wide.burst_no as wide_no,
        narrow.burst_no as narrow_no,
        narrow.depth,
        narrow.surplus_terminals / wide.surplus_terminals as part_of_burst,
        narrow.active_terminals / wide.active_terminals as part_of_area,
        narrow.share >= 2 * wide.share as stands_out
    from verdicts as wide
    inner join verdicts as narrow
        on wide.feed = narrow.feed and wide.day_no = narrow.day_no and wide.depth < narrow.depth
        and left(narrow.area, length(wide.area)) = wide.area
        and wide.started < narrow.ended and wide.ended > narrow.started
),

too_wide as (
    select wide_no as burst_no
    from nestings
    group by wide_no, depth
    having sum(cast(part_of_burst as decimal(18, 6))) >= 0.9 and sum(cast(part_of_area as decimal(18, 6))) <= 0.8
),

too_narrow as (
    select narrow_no as burst_no from nestings
    where not stands_out and wide_no not in (select burst_no from too_wide)
)

select
    platform,
    feed,
    {{ qingxi.from_epoch_seconds('started') }} as started_at,
    {{ qingxi.from_epoch_seconds('ended') }} as ended_at,
    case when depth > 0 and left(area, 1) <> '?' then rpad(area, 6, '0') end as region_code,
    case when left(area, 1) = '?' then substr(area, 2) end as region_name,
    case when is_on_one_channel then channel_key end as channel_key,
    case when is_on_one_channel then channel_name end as channel_name,
    reason,
    status
from verdicts
where burst_no not in (select burst_no from too_wide) and burst_no not in (select burst_no from too_narrow)
