{% do qingxi.as_working('viewing', 'table') %}

{% set island = 'terminal_no, content_no' %}
{% set all_values = 'started, ended desc, values_no, details' %}
{% set earliest_first = all_values ~ ', label_no, source_no' %}

with spans as (
    select
        joined.*,
        case
            when joined.play_id is not null or joined.start_position is not null or joined.kept is not null
                then {{ qingxi.json_of({
                    'play': 'joined.play_id', 'position': 'joined.start_position', 'kept': 'joined.kept'
                }) }}
        end as details,
        files.file_no * {{ qingxi.id_base() }} + joined.row_id % {{ qingxi.id_base() }} as source_no,
        -- In half seconds, so that one comparison serves for rows that overlap and for rows that 6.3 joined.
        greatest(2 * joined.ended, 2 * joined.joined_until + 1) as half_seconds_reached
    from {{ ref('viewing_joined') }} as joined
    inner join
        {{ ref('viewing_files') }} as files
        on {{ qingxi.quotient('joined.row_id', qingxi.id_base()) }} = files.file_id
),

judged as (
    select
        row_id,
        terminal_no,
        label_id,
        content_no,
        started,
        ended,
        is_capped,
        case
            -- 6.4.1: an earlier row has all the same values.
            when
                row_number() over (partition by {{ island }} order by {{ earliest_first }})
                > rank() over (partition by {{ island }} order by {{ all_values }})
                then 'duplicate_row'
            when content_no is null then case when is_off then 'event_unmatched' else 'event_superseded' end
            when is_off then 'event_closed'
            when not coalesce(
                    2 * started < {{ qingxi.furthest_before('half_seconds_reached', island, earliest_first) }}, false
                )
                then null
            when shape = 'heartbeats' then 'heartbeat_chained'
            -- 6.4.2, first rule
            when started < {{ qingxi.furthest_before('ended', island, earliest_first) }} then 'overlap_merged'
            else 'cut_joined'
        end as rule
    from spans
)

-- A row with no rule is the earliest of its record, and the rows after it belong to that record.
select
    *,
    max(case when rule is null then started end) over (partition by {{ island }} order by started) as record_start
from judged
