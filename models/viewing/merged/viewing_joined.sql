{% do qingxi.as_working('viewing') %}

with spans as (
    select * from {{ ref('viewing_views_closed') }}
),

-- 6.3.1: a beat is chained to the next if that comes within two intervals.
beats as (
    select *, lead(started) over (partition by terminal_no, content_no, play_id order by started, ended) as next_beat
    from spans
    where shape = 'heartbeats'
),

others as (
    select * from spans where shape <> 'heartbeats'
),

seams as (
    select distinct
        terminal_no, content_no, started, program, play_id, playback_rate, start_position
    from others
    where not is_off
),

-- 6.3.4: a row is cut if another of its content starts 0 or 1 second after its end, and nothing tells them apart.
cuts as (
    select earlier.row_id, max(later.started) as resumed_at
    from others as earlier
    cross join (select 0 as seconds union all select 1 as seconds) as gaps
    inner join seams as later
        on earlier.terminal_no = later.terminal_no
        and earlier.content_no = later.content_no
        and earlier.ended + gaps.seconds = later.started
    where
        not earlier.is_off
        and coalesce(earlier.program = later.program, true)
        and coalesce(earlier.play_id = later.play_id, true)
        and coalesce(earlier.playback_rate = later.playback_rate, true)
        -- Live rows have no rate, and so no position to keep.
        and coalesce(
            abs(
                later.start_position - coalesce(earlier.start_position, 0)
                - (earlier.ended - earlier.started) * earlier.playback_rate
            ) <= 2 * greatest(earlier.playback_rate, 1),
            true
        )
    group by earlier.row_id
)

{% set same = 'terminal_no, label_id, content_no, values_no, label_no, shape, reach, is_off, is_capped, started, ended, play_id, start_position, kept' %}

select row_id, {{ same }}, case when next_beat <= ended + reach then next_beat end as joined_until from beats
union all
select others.row_id, {{ same }}, cuts.resumed_at from others left join cuts on others.row_id = cuts.row_id
