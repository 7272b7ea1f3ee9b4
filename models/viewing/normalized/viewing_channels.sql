{% do qingxi.as_working('viewing') %}

-- 6.1.6.2 and Annex A: one channel for each spelling in the logs.
with spellings as (
    select * from {{ ref('viewing_channel_spellings') }}
    where spelling in (select channel from {{ ref('viewing_spellings') }})
),

listings as (
    select
        *,
        coalesce(channel_code, channel_id) as channel_key
    from {{ ref('viewing_channel_listings') }}
),

claims as (
    select
        {{ qingxi.list_rows('handles') }} as handle,
        channel_key,
        channel_code
    from listings
),

-- Where the users' rows contradict each other, none is picked.
agreed as (
    select
        handle,
        min(channel_key) as channel_key,
        min(channel_code) as channel_code
    from claims
    group by handle
    having min(channel_key) = max(channel_key)
),

listed_names as (
    select
        channel_key,
        coalesce(
            min(case when given_code is not null then given_name end), min(given_name), min(seed_name), min(listed_name)
        ) as channel_name
    from listings
    group by channel_key
),

matched as (
    select
        spellings.*,
        coalesce(by_exact.handle, by_folded.handle, by_channel.handle) as handle
    from spellings
    left join agreed as by_exact on 'exact ' || spellings.exact_form = by_exact.handle
    left join agreed as by_folded on 'folded ' || spellings.folded_form = by_folded.handle
    left join agreed as by_channel on 'channel ' || spellings.channel_id = by_channel.handle
),

identified as (
    select
        matched.spelling as channel,
        matched.seed_name,
        coalesce(agreed.channel_key, matched.seed_code, matched.channel_id) as channel_key,
        case
            when agreed.handle is null then coalesce(matched.seed_code, matched.own_code)
            else agreed.channel_code
        end as channel_code
    from matched
    left join agreed on matched.handle = agreed.handle
),

named as (
    select
        identified.*,
        coalesce(listed_names.channel_name, identified.seed_name) as known_name
    from identified
    left join listed_names on identified.channel_key = listed_names.channel_key
)

select
    channel,
    channel_key,
    channel_code,
    coalesce(known_name, channel_code, channel) as channel_name,
    case
        when channel_code is not null then null
        when known_name is not null then 'channel_without_code'
        else 'channel_unresolved'
    end as channel_flag,
    coalesce(channel_code like '1%', false) or {{ qingxi.regex_matches(
        'coalesce(known_name, channel)', '电台|之声|调频|广播(?:[^电]|$)|^国际台.|(?i:(?:^|[^a-z])fm ?[0-9])'
    ) }} as is_radio
from named
