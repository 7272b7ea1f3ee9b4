{% do qingxi.as_working('viewing', qingxi.read_often()) %}

{% set spans = ref('viewing_interacting') ~ ' inner join ' ~ ref('viewing_scope_labels') ~ ' using (label_id)' %}

-- The days that each cluster of interacting rows spans, for the clusters that pass a midnight.
with late_terminals as (
    select terminal_no from {{ spans }} where {{ qingxi.day_of('started') }} < {{ qingxi.day_of('ended + reach') }}
),

of_late_terminals as (
    select row_id, terminal_no, started, ended + reach + 1 as out_of_reach
    from {{ spans }}
    where terminal_no in (select terminal_no from late_terminals)
),

clusters as (
    select
        row_id,
        {{ qingxi.day_of('cluster_start') }} as first_day,
        {{ qingxi.day_of('max(out_of_reach) over (partition by terminal_no, cluster_start) - 1') }} as last_day
    from {{ qingxi.clustered('of_late_terminals', 'terminal_no', 'started', 'out_of_reach') }} as clustered
)

select * from clusters where first_day < last_day
