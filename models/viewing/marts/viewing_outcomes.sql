{% do qingxi.as_working('viewing') %}

with implausible as (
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
    from {{ ref('viewing_ranked') }} as losers
    inner join {{ ref('viewing_ranked') }} as winners
        on losers.terminal_no = winners.terminal_no and losers.started = winners.started
    where losers.is_outranked and not winners.is_outranked
),

-- Records that came through unchanged stay in the row store, unless a later day may need their cluster.
changed_records as (
    select
        ranked.*,
        coalesce(outranked.rule, implausible.rule) as record_rule,
        shared.row_id is not null as is_shared
    from {{ ref('viewing_ranked') }} as ranked
    left join outranked on ranked.row_id = outranked.row_id
    left join implausible on ranked.row_id = implausible.row_id
    left join {{ ref('viewing_shared_terminals') }} as shared on ranked.row_id = shared.row_id
    left join cluster_days on ranked.row_id = cluster_days.row_id
    where
        ranked.differs_from_row or ranked.next_start < ranked.ended or ranked.record_flags is not null
        or coalesce(implausible.row_id, shared.row_id, cluster_days.row_id) is not null
)

select
    islands.row_id,
    islands.terminal_no,
    islands.label_id,
    islands.started,
    islands.ended,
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
    end as record_flags,
    cluster_days.first_day as cluster_first_day,
    cluster_days.last_day as cluster_last_day
from {{ ref('viewing_islands') }} as islands
left join changed_records as records
    on islands.terminal_no = records.terminal_no
    and islands.content_no = records.content_no
    and islands.record_start = records.started
left join cluster_days on islands.row_id = cluster_days.row_id
where islands.rule is not null or records.row_id is not null
