{% do qingxi.as_working('viewing') %}

-- 6.4.2, second rule: each second belongs to the covering record that started last.
-- A record can resume only if it holds the next one, and only where a record inside it ends.
with interrupted as (
    select row_id, terminal_no, started, ended from {{ ref('viewing_ranked') }} where not is_outranked and holds_next
),

nested as (
    select terminal_no, started, ended, next_start from {{ ref('viewing_ranked') }} where not is_outranked and is_nested
),

timeline as (
    select terminal_no, started as moment, cast(null as bigint) as inner_start, ended, next_start from nested
    union all
    select terminal_no, ended, max(started), null, null from nested group by terminal_no, ended
),

-- The nested record that started last before each of those ends says whether the screen is free, and until when.
with_latest as (
    select
        terminal_no,
        moment,
        inner_start,
        {{ qingxi.last_known('ended', 'up_to_now') }} as latest_ended,
        max(case when inner_start is null then coalesce(next_start, 9999999999) end) over up_to_now as free_until
    from timeline
    window up_to_now as (partition by terminal_no order by moment, inner_start nulls first rows unbounded preceding)
),

openings as (
    select * from with_latest where inner_start is not null and latest_ended <= moment and moment < free_until
)

select row_id, started, least(ended, next_start) as ended from {{ ref('viewing_ranked') }} where not is_outranked
union all
select interrupted.row_id, openings.moment as started, least(interrupted.ended, openings.free_until) as ended
from {{ qingxi.latest_covering('interrupted', 'openings', 'terminal_no') }} as owners
inner join openings on owners.terminal_no = openings.terminal_no and owners.moment = openings.moment
inner join interrupted on owners.terminal_no = interrupted.terminal_no and owners.started = interrupted.started
-- If the owner started after the record that ends here, it had the screen already.
where owners.started < openings.inner_start
