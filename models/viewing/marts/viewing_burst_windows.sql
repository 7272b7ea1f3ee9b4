{% do qingxi.as_working('viewing', qingxi.read_often()) %}

-- A second helps a window if it has more starts than `toll`. The best window is the one that gains most.
with seconds as (
    select
        starts.run_no,
        starts.started,
        starts.started - 60 * runs.first_minute as second_no,
        1.5 * runs.usual_rate + runs.high_rate / 20 as toll,
        count(*) as start_count
    from {{ ref('viewing_burst_starts') }} as starts
    inner join {{ ref('viewing_burst_runs') }} as runs on starts.run_no = runs.run_no
    where starts.started >= 60 * (runs.first_minute - 1) and starts.started < 60 * (runs.last_minute + 2)
    group by 1, 2, 3, 4
),

balances as (
    select
        *,
        sum(start_count) over (partition by run_no order by started) - toll * (second_no + 1) as balance_after,
        sum(start_count) over (partition by run_no order by started) - start_count - toll * second_no as balance_before
    from seconds
),

lows as (
    select *, min(balance_before) over (partition by run_no order by started) as lowest_balance from balances
),

ranked as (
    select
        run_no,
        max(case when balance_before = lowest_balance then started end) over (
            partition by run_no order by started
        ) as started,
        started + 1 as ended,
        row_number() over (partition by run_no order by balance_after - lowest_balance desc, started) as place
    from lows
)

select run_no, started, ended from ranked
where place = 1
