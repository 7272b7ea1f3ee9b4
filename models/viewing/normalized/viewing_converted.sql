{% do qingxi.as_working('viewing', qingxi.read_often()) %}

with spellings as (
    select * from {{ ref('viewing_spellings') }}
),

terms as (
    select words.field, words.word, known.term
    from (
        select distinct 'behavior' as field, behavior as word from spellings
        union all
        select distinct 'event' as field, event as word from spellings
    ) as words
    inner join {{ ref('viewing_terms') }} as known
        on words.field = known.field
        and {{ qingxi.regex_replace(qingxi.match_key('words.word'), '[-_.。]') }} = known.spelling
),

rates as (
    select
        playback_rate as received,
        {{ qingxi.parse_number(qingxi.regex_replace('playback_rate', '(?i)^[x×]|[x×]$|倍速?$')) }} as rate
    from (select distinct playback_rate from spellings) as given
),

regions as (
    select * from {{ qingxi.resolved_regions('spellings', 'region') }} as resolved
)

-- 6.1.6.2 to 6.1.6.4
select
    spellings.*,
    behaviors.term as known_behavior,
    events.term as known_event,
    rates.rate,
    channels.channel_key,
    channels.channel_code,
    channels.channel_name,
    channels.channel_flag,
    programs.program as program_name,
    programs.series,
    programs.season,
    programs.episode,
    programs.program_flag,
    regions.region_code,
    case when regions.region_code is null then spellings.region else regions.region_name end as region_name
from spellings
left join terms as behaviors on behaviors.field = 'behavior' and spellings.behavior = behaviors.word
left join terms as events on events.field = 'event' and spellings.event = events.word
left join rates on spellings.playback_rate = rates.received
left join {{ ref('viewing_channels') }} as channels on spellings.channel = channels.channel
left join {{ ref('viewing_programs') }} as programs on spellings.program = programs.received
left join regions on spellings.region = regions.received
