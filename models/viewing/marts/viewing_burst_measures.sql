{% do qingxi.as_working('viewing', 'table') %}

with windows as (
    select * from {{ ref('viewing_burst_windows') }}
),

-- Fifths 0 to 4 are the window; -1 and 5 lie just outside it.
placed as (
    select starts.*, floor(5 * (starts.started - windows.started + 0.5) / (windows.ended - windows.started)) as fifth
    from {{ ref('viewing_burst_starts') }} as starts
    inner join windows on starts.run_no = windows.run_no
),

shapes as (
    select
        run_no,
        count(case when fifth between 0 and 4 then 1 end) as start_count,
        sum(case fifth when 0 then 1 when -1 then -1 else 0 end) as rise,
        sum(case fifth when 4 then 1 when 5 then -1 else 0 end) as fall
    from placed
    group by run_no
),

-- From here on a terminal counts once, by its first start in the window.
numbered as (
    select *, row_number() over (partition by run_no, terminal_id order by started) as start_no
    from placed
    where fifth between 0 and 4
),

firsts as (
    select *, cume_dist() over (partition by run_no order by started) as share_so_far
    from numbered
    where start_no = 1
),

crowds as (
    select
        run_no,
        count(*) as terminals,
        count(case when follows_on then 1 end) as switching_terminals,
        count(case when stays then 1 end) as staying_terminals,
        count(case when started % 60 = 0 then 1 end) as round_terminals,
        min(case when share_so_far >= 0.9 then started end)
        - min(case when share_so_far >= 0.1 then started end) as spread
    from firsts
    group by run_no
),

channels as (
    select
        run_no,
        channel_key,
        min(channel_name) as channel_name,
        count(*) as terminals,
        row_number() over (partition by run_no order by count(*) desc, channel_key nulls last) as place
    from firsts
    group by run_no, channel_key
)

select
    candidates.platform,
    candidates.feed,
    candidates.depth,
    candidates.area,
    candidates.day_no,
    candidates.active_terminals,
    candidates.feed_terminals,
    candidates.is_at_data_edge,
    windows.started,
    windows.ended,
    candidates.has_rounded_clocks and 2 * crowds.round_terminals > crowds.terminals as is_rounded,
    candidates.usual_rate,
    shapes.start_count,
    shapes.rise,
    shapes.fall,
    crowds.terminals,
    crowds.switching_terminals,
    crowds.staying_terminals,
    crowds.spread,
    channels.channel_key,
    channels.channel_name,
    channels.terminals as channel_terminals
from {{ ref('viewing_burst_candidates') }} as candidates
inner join windows on candidates.run_no = windows.run_no
inner join shapes on candidates.run_no = shapes.run_no
inner join crowds on candidates.run_no = crowds.run_no
inner join channels on candidates.run_no = channels.run_no and channels.place = 1
