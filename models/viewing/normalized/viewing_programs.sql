{% do qingxi.as_working('viewing') %}

{%- set number = '([0-9]{1,4}|[〇零一二两三四五六七八九十百千]{1,7})' %}

-- 6.1.6.4: one form for each programme name in the logs.
with received as (
    select distinct program as received from {{ ref('viewing_spellings') }}
    where program is not null
),

-- Most names are Chinese characters and perhaps a sequel's number, and need none of the rewriting.
screened as (
    select
        received,
        {{ qingxi.regex_matches('received', '^[一-龥]+(?:[1-9][0-9]*)?$') }}
        and not {{ qingxi.regex_matches('received', '[第清锟]') }} as is_plain
    from received
),

decoded as (
    select
        received,
        case
            when {{ qingxi.is_percent_encoded('received') }}
                then {{ qingxi.clean_text(qingxi.percent_decoded('received')) }}
            else received
        end as title
    from screened
    where not is_plain
),

rewritten as (
    select
        received,
        trim({{ qingxi.with_numbering_spelled_out(
            qingxi.without_picture_quality(qingxi.half_width('title'))
        ) }}) as title
    from decoded
),

split as (
    select
        *,
        {{ qingxi.regex_parts(
            'title',
            '^(.*?)[-_.:, ]*(?:第 ?' ~ number ~ ' ?季)?[-_.:, ]*(?:第 ?' ~ number ~ ' ?[集期话回](?:[-_:, ]+|$|([(上中下]))(.*))?$',
            ['series', 'season', 'episode', 'part', 'subtitle']
        ) }} as parts
    from rewritten
),

numbered as (
    select
        *,
        {{ qingxi.regex_replace(
            "case when parts.season || parts.episode = '' then title else parts.series end", ' ?([一-龥]) ?', '$1'
        ) }} as series,
        {{ qingxi.chinese_integer('parts.season') }} as season,
        {{ qingxi.chinese_integer('parts.episode') }} as episode,
        parts.part || parts.subtitle as subtitle
    from split
),

judged as (
    select
        *,
        coalesce(
            {{ qingxi.regex_matches('series', '[0-9\\p{L}]') }} and series not like '%锟斤拷%'
            and (season is null) = (parts.season = '') and (episode is null) = (parts.episode = ''),
            false
        ) as is_read
    from numbered
),

formed as (
    select
        received,
        case
            when not is_read then received
            else concat_ws(' ', series, '第' || season || '季', '第' || episode || '集', nullif(subtitle, ''))
        end as program,
        case when is_read then series end as series,
        case when is_read then season end as season,
        case when is_read then episode end as episode
    from judged
    union all
    select
        received,
        received as program,
        received as series,
        null as season,
        null as episode
    from screened
    where is_plain
),

marked as (
    select
        *,
        {{ qingxi.is_program_placeholder('program') }} as is_placeholder
    from formed
)

select
    received,
    case when not is_placeholder then program end as program,
    case when not is_placeholder then series end as series,
    season,
    episode,
    case when series is null and not is_placeholder then 'program_unresolved' end as program_flag
from marked
