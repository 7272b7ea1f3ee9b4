{% do qingxi.as_working('viewing') %}

with ranked as (
    select * from {{ ref('viewing_ranked') }}
),

implausible as (
    select * from {{ ref('viewing_implausible') }}
),

cluster_days as (
    select * from {{ ref('viewing_cluster_days') }}
),

-- 6.4.2, third rule, and our extension of it to records that also end together.
outranked as (
    select
        losers.row_id,
        case when losers.ended = winners.ended then 'same_span_content' else 'same_start_shorter' end as rule
    from ranked as losers
    inner join ranked as winners on losers.terminal_no = winners.terminal_no and losers.started = winners.started
    where losers.next_start = losers.started and winners.next_start is distinct from winners.started
),

-- Records that came through unchanged stay in the row store, unless a later day may need their cluster.
changed_records as (
    select
        ranked.*,
        coalesce(outranked.rule, implausible.rule) as record_rule,
        shared.row_id is not null as is_shared
    from ranked
    left join outranked on ranked.row_id = outranked.row_id
    left join implausible on ranked.row_id = implausible.row_id
    left join {{ ref('viewing_shared_terminals') }} as shared on ranked.row_id = shared.row_id
    left join cluster_days on ranked.row_id = cluster_days.row_id
    where
        ranked.differs_from_row or ranked.next_start < ranked.ended or ranked.record_flags is not null
        or coalesce(implausible.row_id, shared.row_id, cluster_days.row_id) is not null
),

of_interacting as (
    select
        islands.row_id,
        -- If a record is rejected, so are all its rows. A duplicate was rejected before that.
        case
            when islands.rule = 'duplicate_row' then islands.rule else coalesce(records.record_rule, islands.rule)
        end as rule,
        records.row_id as record_row_id,
        records.ended as record_ended,
        case when islands.rule is null then nullif(concat_ws(
                    ',',
                    records.record_flags,
                    case when records.next_start < records.ended then 'overlap_trimmed' end,
                    case when records.is_shared then 'terminal_shared' end
                ), '')
        end as record_flags
    from {{ ref('viewing_islands') }} as islands
    left join changed_records as records
        on islands.terminal_no = records.terminal_no
        and islands.content_no = records.content_no
        and islands.record_start = records.started
    where islands.rule is not null or records.row_id is not null
),

outcomes as (
    select * from of_interacting
    union all
    select row_id, rule, row_id as record_row_id, null, null
    from implausible
    anti join {{ ref('viewing_islands') }} as islands on implausible.row_id = islands.row_id
)

select outcomes.*, cluster_days.first_day, cluster_days.last_day
from outcomes
left join cluster_days on outcomes.row_id = cluster_days.row_id
