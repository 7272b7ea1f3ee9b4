{% do qingxi.as_working('viewing', 'table') %}

with records as (
    select
        terminal_no,
        content_no,
        record_start as started,
        max(ended) as ended,
        max(case when rule is null then row_id end) as row_id,
        max(case when rule is null then label_id end) as label_id,
        sum(ended - started) as raw_seconds,
        bool_or(rule = 'heartbeat_chained') as is_chained,
        bool_or(rule = 'cut_joined') as is_joined,
        bool_or(rule = 'overlap_merged') as is_merged,
        bool_or(is_capped) as is_capped,
        -- is_capped is null for all but events, whose rows never hold the record's real end.
        count(*) > 1 or count(is_capped) > 0 as differs_from_row
    from {{ ref('viewing_islands') }}
    where record_start is not null and rule is distinct from 'duplicate_row'
    group by terminal_no, content_no, record_start
)

{% set winner_last = 'started, ended, content_no desc' %}

-- 6.4.2, third rule: of records that start together the last in this order stays.
select
    row_id,
    terminal_no,
    label_id,
    content_no,
    started,
    ended,
    cast(raw_seconds as bigint) as raw_seconds,
    differs_from_row,
    nullif(concat_ws(
        ',',
        case when is_capped then 'view_capped' end,
        case when is_chained then 'heartbeat_chained' end,
        case when is_joined then 'cut_joined' end,
        case when is_merged then 'overlap_merged' end
    ), '') as record_flags,
    lead(started) over timeline as next_start,
    coalesce(lead(started) over timeline = started, false) as is_outranked,
    coalesce(lead(ended) over timeline < ended, false) as holds_next,
    coalesce(ended < {{ qingxi.furthest_before('ended', 'terminal_no', winner_last) }}, false) as is_nested
from records
window timeline as (partition by terminal_no order by {{ winner_last }})
