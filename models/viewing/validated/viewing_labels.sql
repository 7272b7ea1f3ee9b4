{% do qingxi.as_working('viewing') %}

with feeds as (
    select distinct feed, platform, shape, reach from {{ ref('viewing_files') }} where is_due
),

checked as (
    select
        converted.*,
        feeds.platform,
        feeds.shape,
        feeds.reach,
        coalesce(feeds.shape = 'events' and converted.known_event = 'off', false) as is_off,
        -- 6.2.2: a behaviour outside the enumeration is removed, and is not then guessed.
        case
            when converted.behavior is not null then converted.known_behavior
            when converted.channel is not null then 'live'
            else 'on_demand'
        end as checked_behavior,
        -- 6.2.1
        case
            when converted.rate > 0 and converted.rate <= {{ qingxi.setting('max_playback_rate') }} then converted.rate
        end as checked_rate
    from {{ ref('viewing_converted') }} as converted
    left join feeds on converted.feed = feeds.feed
),

completed as (
    select *, coalesce(checked_behavior = 'live', false) as is_live from checked
),

{% set text_notes = [] %}
{% for field in qingxi.spelled_fields() %}
{% do text_notes.extend(qingxi.text_notes(field, 'raw_' ~ field, field)) %}
{% endfor %}

noted as (
    select
        *,
        {{ qingxi.notes(text_notes + [
            ('channel_flag is not null', 'channel_flag', 'channel', 'channel', 'null'),
            ('region is not null and region_code is null', "'region_unresolved'", 'region', 'region', 'null'),
            ('program_flag is not null', 'program_flag', 'program', 'program', 'null'),
            ('program is not null and program_name is null', "'program_placeholder'", 'program', 'program', 'null'),
            ('playback_rate is not null and checked_rate is null', "'rate_out_of_range'", 'playback_rate', 'playback_rate', 'null'),
            ('checked_behavior is null and not is_off', "'behavior_unknown'", 'behavior', 'behavior', 'null'),
            ('checked_rate is null and not is_live and not is_off', "'rate_filled'", 'playback_rate', 'null', '1'),
        ]) }} as notes
    from completed
)

select
    label_id,
    feed,
    platform,
    shape,
    reach,
    is_off,
    is_live,
    checked_behavior as behavior,
    channel_key,
    channel_code,
    channel_name,
    program_name as program,
    series,
    season,
    episode,
    content_id,
    region_code,
    region_name,
    -- 6.3.3
    cast(case when is_live then checked_rate else coalesce(checked_rate, 1) end as double) as playback_rate,
    concat(coalesce(checked_behavior, ''), chr(1), case
        when checked_behavior in ('live', 'timeshift') and channel_key is not null then channel_key
        when content_id is not null then concat(content_id, chr(1))
        else concat(coalesce(channel_key, ''), chr(2), coalesce(program_name, ''))
    end) as content_key,
    case
        when shape = 'events' and event is not null and known_event is null then 'event_unknown'
        when is_off or coalesce(channel_key, program_name, content_id) is not null then null
        when notes like '%"field_undecodable"%' then 'key_undecodable'
        else 'content_missing'
    end as rule,
    region is not null and region_code is null
    or checked_behavior is null
    or playback_rate is not null and rate is null as has_unreadable_value,
    notes,
    {{ qingxi.noted_rules('notes') }} as label_flags
from noted
