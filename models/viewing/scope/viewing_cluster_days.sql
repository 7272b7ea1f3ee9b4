{% do qingxi.as_working('viewing', qingxi.read_often()) %}

-- The days that each cluster of interacting rows spans, for the clusters that pass a midnight.
with spans as (
    select
        interacting.row_id,
        interacting.terminal_no,
        interacting.started,
        interacting.ended + labels.reach + 1 as out_of_reach
    from {{ ref('viewing_interacting') }} as interacting
    inner join {{ ref('viewing_scope_labels') }} as labels on interacting.label_id = labels.label_id
),

of_late_terminals as (
    select * from spans
    where terminal_no in (
            select terminal_no from spans where {{ qingxi.day_of('started') }} < {{ qingxi.day_of('out_of_reach - 1') }}
        )
),

clusters as (
    select
        row_id,
        {{ qingxi.day_of('cluster_start') }} as first_day,
        {{ qingxi.day_of('max(out_of_reach) over (partition by terminal_no, cluster_start) - 1') }} as last_day
    from {{ qingxi.clustered('of_late_terminals', 'terminal_no', 'started', 'out_of_reach') }} as clustered
)

select * from clusters where first_day < last_day
