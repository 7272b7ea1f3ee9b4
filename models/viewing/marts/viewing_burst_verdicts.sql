{% do qingxi.as_working('viewing', qingxi.read_often()) %}

{% set hour = qingxi.quotient('started % 86400', 3600) %}

with measured as (
    select
        *,
        terminals / active_terminals as share,
        -- A rounded clock gathers up to a quarter of an hour's starts in one second.
        usual_rate * (ended - started + case when is_rounded then 900 else 0 end) as usual_count,
        feed in (select feed from {{ ref('viewing_files') }} where shape = 'heartbeats') as is_of_heartbeats,
        {{ hour }} between 1 and 5 as is_night,
        {{ hour }} between 18 and 22 as is_evening
    from {{ ref('viewing_burst_measures') }}
),

range_starts as (
    select feed, {{ qingxi.list_item('cleaned_range', 1) }} as moment
    from (select feed, {{ qingxi.each_of('ranges') }} as cleaned_range from {{ ref('viewing_files') }}) as ranges
),

at_range_start as (
    select distinct measured.feed, measured.area, measured.started
    from measured
    inner join range_starts
        on measured.feed = range_starts.feed
        and range_starts.moment between measured.started - 300 and measured.ended + 300
),

-- The signs of a machine. People show one now and then, or two if they take over five minutes.
signs as (
    select
        measured.*,
        measured.is_at_data_edge or at_range_start.feed is not null
        or measured.started % 86400 < 300 or measured.ended > 86400 * (measured.day_no + 1) - 900 as is_at_edge,
        spread <= 10 and not is_rounded as is_sharp,
        least(rise, fall) >= 0.12 * (start_count - usual_count) and spread > 10 and not is_rounded as has_cliffs,
        -- Over a minute from any quarter hour. Evening programmes also begin on five-minute marks.
        (ended + 60) % 900 > ended - measured.started + 120
        and not (is_evening and (measured.started + 60) % 300 <= 120) as is_off_schedule,
        4 * staying_terminals < terminals as is_brief,
        channel_terminals <= 0.4 * terminals and not is_evening as is_scattered,
        share >= 0.5 and is_night as is_most_at_night
    from measured
    left join at_range_start
        on measured.feed = at_range_start.feed and measured.area = at_range_start.area
        and measured.started = at_range_start.started
    where terminals >= 30 and share >= 0.1 and start_count >= 2 * usual_count
),

{% set sign_texts = {
    'has_cliffs': 'it begins and ends abruptly',
    'is_off_schedule': 'no programme is likely to begin then',
    'is_brief': 'few stay for ten minutes',
    'is_scattered': 'no channel draws them',
    'is_most_at_night': 'most boxes take part, at night',
} %}

doubted as (
    select
        *,
        case
            when is_at_edge then 'it lies at midnight, at clean_from or at the edge of the data'
            when terminals < 50 or feed_terminals < 100 then 'the terminals are too few to be sure'
            when share < 0.2 then 'they are under a fifth of the terminals'
            when start_count < 3 * usual_count or ended - started > 900 then 'it does not stand out enough'
            when is_rounded and not is_most_at_night then 'the clocks are rounded'
            when is_of_heartbeats and not is_brief and not is_most_at_night
                then 'the heartbeats may have resumed after a gap in the log'
            when 4 * switching_terminals > 3 * terminals and not (is_sharp and is_off_schedule)
                then 'most were already watching, and changed channel'
            when is_sharp and is_evening and not is_off_schedule and not is_brief
                then 'boxes may have tuned to a booked programme'
            when
                not is_sharp and cast({{ sign_texts | join(' as int) + cast(') }} as int)
                < case when spread > 300 then 3 else 2 end
                then 'a programme may have drawn them'
        end as doubt
    from signs
)

select
    platform,
    feed,
    depth,
    area,
    day_no,
    started,
    ended,
    active_terminals,
    share,
    terminals - least(usual_count, terminals / 2) as surplus_terminals,
    -- With a boot channel, what starts on other channels in the same seconds is left alone.
    2 * channel_terminals > terminals
    and terminals - channel_terminals <= usual_count + 0.02 * terminals as is_on_one_channel,
    channel_key,
    channel_name,
    case when doubt is null then 'detected' else 'suspect' end as status,
    concat(
        terminals, ' of ', active_terminals, ' active terminals start within ', ended - started, ' s, against ',
        cast(round(usual_count) as bigint), ' usually; ',
        coalesce('kept, because ' || doubt, concat_ws(
            '; ',
            {% for sign, text in sign_texts.items() %}
            case when {{ sign }} then '{{ text }}' end,
            {% endfor %}
            case when is_sharp then 'people are never so simultaneous' end
        )),
        '.'
    ) as reason
from doubted
