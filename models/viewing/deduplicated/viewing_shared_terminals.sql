{% do qingxi.as_working('viewing') %}

-- One id used by many boxes: a run of overlapping records that holds a day's viewing, and thrice the time elapsed.
with busy_terminals as (
    select terminal_no from {{ ref('viewing_ranked') }} group by terminal_no having sum(raw_seconds) >= 86400
),

of_busy_terminals as (
    select row_id, terminal_no, started, ended, raw_seconds
    from {{ ref('viewing_ranked') }}
    where terminal_no in (select terminal_no from busy_terminals)
),

runs as (
    select
        row_id,
        sum(raw_seconds) over run as raw_seconds,
        (max(ended) over run) - cluster_start as elapsed_seconds
    from {{ qingxi.clustered('of_busy_terminals', 'terminal_no', 'started', 'ended') }} as clustered
    window run as (partition by terminal_no, cluster_start)
)

select row_id from runs where raw_seconds >= 86400 and raw_seconds >= 3 * elapsed_seconds
