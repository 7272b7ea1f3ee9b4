{% do qingxi.as_working('viewing') %}

{% set joins_any = 'is_uniform and play_id is null and not is_off' %}

-- 6.3.1: a beat is chained to the next if that comes within two intervals.
with beats as (
    select *, lead(started) over (partition by terminal_no, content_no, play_id order by started, ended) as next_beat
    from {{ ref('viewing_labelled') }}
    where shape = 'heartbeats'
),

-- 6.3.4: a row was cut if another of its content starts 0 or 1 second after its end, and nothing tells them apart.
seams as (
    select *, {{ qingxi.each_of(qingxi.list_of(['ended', 'ended + 1'])) }} as seam
    from {{ ref('viewing_labelled') }}
    where shape <> 'heartbeats' and not is_off and not ({{ joins_any }})
),

-- Many boxes under one id may all start at one programme boundary, so play ids must be keys of the join.
-- A missing one agrees with any other: each row also stands under `any`, which only rows without one ask for.
offers as (
    select
        terminal_no,
        content_no,
        started,
        program,
        playback_rate,
        start_position,
        {{ qingxi.each_of(qingxi.list_of(["coalesce('=' || play_id, 'none')", "'any'"])) }} as play_key
    from {{ ref('viewing_labelled') }} as later
    semi join seams
        on later.terminal_no = seams.terminal_no and later.content_no = seams.content_no and later.started = seams.seam
    where shape <> 'heartbeats' and not is_off
),

requests as (
    select
        *,
        {{ qingxi.each_of(qingxi.list_of(["'=' || play_id", "case when play_id is null then 'any' else 'none' end"])) }}
            as play_key
    from seams
),

cuts as (
    select earlier.row_id, max(later.started) as resumed_at
    from requests as earlier
    inner join (select distinct * from offers) as later
        on earlier.terminal_no = later.terminal_no
        and earlier.content_no = later.content_no
        and earlier.seam = later.started
        and earlier.play_key = later.play_key
    where
        coalesce(earlier.program = later.program, true)
        and coalesce(earlier.playback_rate = later.playback_rate, true)
        and coalesce(
            abs(
                later.start_position - coalesce(earlier.start_position, 0)
                - (earlier.ended - earlier.started) * earlier.playback_rate
            ) <= 2 * greatest(earlier.playback_rate, 1),
            true
        )
    group by earlier.row_id
)

{% set same = 'terminal_no, label_id, content_no, values_no, label_no, shape, is_off, is_capped, started, ended, '
    ~ 'play_id, start_position, kept' %}

-- Rows of the same content that start by joined_until belong to the same record.
select row_id, {{ same }}, case when next_beat <= ended + reach then next_beat end as joined_until from beats
union all
select others.row_id, {{ same }}, case when {{ joins_any }} then others.ended + 1 else cuts.resumed_at end
from {{ ref('viewing_labelled') }} as others
left join cuts on others.row_id = cuts.row_id
where others.shape <> 'heartbeats'
