{% do qingxi.as_working('viewing') %}

{% set longest = qingxi.setting('max_record_seconds') %}
{% set earliest = qingxi.epoch_seconds(
    'cast(' ~ qingxi.text_literal(qingxi.setting('earliest_time') | string) ~ ' as timestamp)'
) %}

with spans as (
    select
        *,
        coalesce(given_start, given_end - given_duration) as started,
        coalesce(
            given_end, given_start + given_duration, given_start + case when is_off then 0 else assumed_seconds end
        ) as ended,
        case
            when given_start is null and {{ qingxi.is_given('raw_start') }} then true
            when given_end is null and {{ qingxi.is_given('raw_end') }} then true
            when given_duration is null and {{ qingxi.is_given('raw_duration') }} then true
            else false
        end as has_unreadable_time,
        case when given_position >= 0 then given_position end as start_position
    from {{ ref('viewing_normalized') }}
),

-- The first rule that a row breaks, in the standard's order.
judged as (
    select
        *,
        case
            when fault <> 'irrelevant' then fault
            -- 6.1.4: a realignment stands only if the other fields then parse.
            when
                is_realigned and (has_unreadable_time or has_unreadable_value or started is null)
                then 'fields_misaligned'
            -- 6.1.5
            when terminal_id is null
                then case
                        when {{ qingxi.is_undecodable('raw_terminal_id') }} then 'key_undecodable' else
                            'terminal_missing'
                    end
            when contains(terminal_id, '+')
                and {{ qingxi.regex_matches('terminal_id', '^[0-9](?:[.,][0-9]+)?[Ee][+][0-9]+$') }}
                then 'terminal_rounded'
            when not has_unreadable_time and (started is null or ended is null) then 'time_missing'
            when label_rule is not null then label_rule
            -- 6.1.6.1
            when has_unreadable_time then 'time_unreadable'
            -- 6.2.1
            when given_duration < 0 and (given_start is null or given_end is null) then 'duration_negative'
            when
                least(started, ended) < {{ earliest }}
                or started > loaded + {{ qingxi.setting('max_future_seconds') }}
                then 'date_out_of_range'
            when ended - started > {{ longest }} and assumed_seconds is null then 'record_too_long'
            -- 6.2.3
            when started >= ended and not is_off then 'start_not_before_end'
            -- 6.2.4: the ranges are those of every build that has cleaned this file.
            when ranges is not null
                and {{ qingxi.list_length(qingxi.list_filter('ranges', '_range', qingxi.is_in_range('_range'))) }} = 0
                then 'outside_range'
            -- 6.2.5
            else fault
        end as rule
    from spans
)

select
    part_id,
    row_id,
    terminal_id,
    label_id,
    case when started between 0 and 9999999999 then {{ qingxi.from_epoch_seconds('started') }} end as started_at,
    case when ended between 0 and 9999999999 then {{ qingxi.from_epoch_seconds('ended') }} end as ended_at,
    play_id,
    start_position,
    kept,
    {{ qingxi.notes(
        qingxi.text_notes('terminal_id', 'raw_terminal_id', 'terminal_id') + qingxi.text_notes('play_id', 'raw_play_id', 'play_id') + [
        ('is_realigned', "'fields_realigned'", 'program', 'null', 'raw_program'),
        ('rolls_past_midnight', "'end_rolled_past_midnight'", 'ended_at', 'raw_end', 'dated_end'),
        ('given_duration not between 0 and ' ~ longest, "'duration_out_of_range'", 'duration', 'raw_duration', 'null'),
        ('start_position is null and ' ~ qingxi.is_given('raw_position'), "'position_out_of_range'", 'start_position', 'raw_position', 'null'),
    ]) }} as notes,
    rule,
    start_micros
from judged
