{% do qingxi.as_working('viewing') %}

{% set formats = qingxi.time_formats(['viewing']) %}
{% set zone = qingxi.zone_column(['viewing'], 'timezone') %}

with labels as (
    select
        spellings.*,
        stored.rule as label_rule,
        stored.is_off,
        stored.has_unreadable_value
    from {{ ref('viewing_spellings') }} as spellings
    inner join {{ ref('viewing_label_store') }} as stored on spellings.label_id = stored.label_id
),

labelled as (
    select
        staged.part_id,
        staged.row_id,
        staged.fault,
        staged.is_realigned,
        staged.kept,
        staged.terminal_id as raw_terminal_id,
        staged.play_id as raw_play_id,
        staged.start_position as raw_position,
        staged.program as raw_program,
        staged.date as raw_date,
        case files.shape
            when 'heartbeats' then coalesce(staged.beat_at, staged.started_at)
            when 'events' then coalesce(staged.event_at, staged.started_at)
            else staged.started_at
        end as raw_start,
        case when files.assumed_seconds is null then staged.ended_at end as raw_end,
        case when files.assumed_seconds is null then staged.duration end as raw_duration,
        labels.label_id,
        labels.label_rule,
        labels.is_off,
        labels.has_unreadable_value,
        files.shape,
        files.assumed_seconds,
        files.time_format,
        files.timezone,
        files.duration_unit,
        files.position_unit,
        files.loaded,
        files.ranges
    from {{ ref('viewing_staged') }} as staged
    inner join {{ ref('viewing_files') }} as files on staged.file_id = files.file_id
    left join labels
        on staged.feed = labels.feed
        {% for field in qingxi.spelled_fields() | select('in', qingxi.given_fields()) %}
        and staged.{{ field }} is not distinct from labels.raw_{{ field }}
        {% endfor %}
),

-- With a date field, a time may be only a clock.
with_midnight as (
    select
        *,
        {{ qingxi.seconds_if_given('date', 'raw_date', qingxi.epoch_seconds(
            'cast(' ~ qingxi.parse_date('raw_date', 'time_format', formats) ~ ' as timestamp)'
        )) }} as midnight
    from labelled
),

padded as (
    select
        *,
        {{ qingxi.with_leading_zero('raw_start', 'raw_end', 'midnight') }} as start_text,
        {{ qingxi.with_leading_zero('raw_end', 'raw_start', 'midnight') }} as end_text
    from with_midnight
),

clocked as (
    select
        *,
        {{ qingxi.seconds_if_given('date', 'raw_date', qingxi.parse_clock('start_text')) }} as start_clock,
        {{ qingxi.seconds_if_given('date', 'raw_date', qingxi.parse_clock('end_text')) }} as end_clock
    from padded
),

dated as (
    select
        *,
        {{ qingxi.clean_text('raw_terminal_id') }} as terminal_text,
        {{ qingxi.clean_text('raw_play_id') }} as play_text,
        end_clock < start_clock as rolls_past_midnight,
        {{ qingxi.from_epoch_seconds('midnight + start_clock') }} as dated_start,
        {{ qingxi.from_epoch_seconds(
            'midnight + end_clock + case when end_clock < start_clock then 86400 else 0 end'
        ) }} as dated_end
    from clocked
)

-- 6.1.1, 6.1.2, 6.1.6.1
select
    *,
    {{ qingxi.as_id('terminal_text') }} as terminal_id,
    {{ qingxi.as_id('play_text') }} as play_id,
    {% for side in ['start', 'end'] %}
    case
        when {{ side }}_clock is null
            then {{ qingxi.epoch_seconds(qingxi.parse_time(side ~ '_text', 'time_format', zone, formats)) }}
        else {{ qingxi.epoch_seconds(qingxi.to_local_time('dated_' ~ side, zone)) }}
    end as given_{{ side }},
    {% endfor %}
    {% for field, name in [('duration', 'duration'), ('start_position', 'position')] %}
    {{ qingxi.seconds_if_given(field, 'raw_' ~ name, qingxi.parse_duration('raw_' ~ name, name ~ '_unit')) }}
        as given_{{ name }},
    {% endfor %}
    case when shape = 'events' then {{ qingxi.parse_micros('raw_start') }} end as start_micros
from dated
