{% do qingxi.as_working('viewing', 'table') %}
{{ config(post_hook='{{ qingxi.stop_on_problem(this) }}') }}

with staged as (
    select * from {{ qingxi.staged_rows(['channels', 'incidents']) }}
),

files as (
    select
        file_id,
        kind,
        feed,
        source_file,
        {{ qingxi.json_text('settings', 'time_format') }} as time_format,
        {{ qingxi.json_text('settings', 'timezone') }} as timezone
    from {{ ref('intake_files') }}
),

cleaned as (
    select
        staged.part_id,
        staged.file_id,
        staged.line,
        staged.fault,
        files.kind,
        concat('Feed ', files.feed, ', ', files.source_file, ', line ', staged.line, ': ') as place,
        {{ qingxi.list_transform(
            qingxi.list_of(['channel', 'channel_code', 'channel_name', 'region', 'of_feed', 'reason']), '_cell', qingxi.clean_text('_cell')
        ) }} as texts,
        {{ qingxi.list_transform(qingxi.list_of(['started_at', 'ended_at']), '_cell', qingxi.parse_time(
            '_cell', 'files.time_format', qingxi.zone_column(['incidents'], 'files.timezone'),
            qingxi.time_formats(['incidents'])
        )) }} as times
    from staged
    inner join files on staged.file_id = files.file_id
),

named as (
    select
        part_id,
        file_id,
        line,
        fault,
        kind,
        place,
        {% for name in ['channel', 'channel_code', 'channel_name', 'region', 'feed', 'reason'] %}
        {% set text = qingxi.list_item('texts', loop.index) %}
        {{ qingxi.without_zero_fraction(text) if name in ['channel', 'channel_code'] else text }} as {{ name }},
        {% endfor %}
        {{ qingxi.list_item('times', 1) }} as started_at,
        {{ qingxi.list_item('times', 2) }} as ended_at
    from cleaned
),

-- A name that is unknown may be a feed still to come. One of these would cover no record, though it was meant to.
mistaken_names as (
    select named.feed as mistaken_name, min(logs.feed) as meant_feed
    from named
    inner join (select distinct feed, platform from {{ ref('viewing_files') }}) as logs
        on lower(named.feed) in (lower(logs.feed), lower(logs.platform))
    group by named.feed
    having not bool_or(named.feed = logs.feed)
)

-- A lookup is a setting: a row that cannot be used stops the build, rather than quietly changing the result.
select
    named.*,
    place || case
        when fault in ('repeated_header', 'irrelevant') then null
        when fault is not null then 'its fields do not match the header.'
        when kind = 'incidents' and not coalesce(started_at < ended_at, false)
            then 'started_at and ended_at must be readable times, in that order.'
        else feed || ' is no feed. Name one, such as ' || meant_feed || ', in a row for each.'
    end as problem
from named
left join mistaken_names on feed = mistaken_name
