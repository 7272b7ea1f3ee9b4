{% do qingxi.as_working('viewing', 'table') %}

with builds as (
    select {{ qingxi.quotient('part_id', qingxi.id_base()) }} as build_id
    from {{ ref('viewing_scope_parts') }}
    where owner = 'file'
    union
    select {{ qingxi.quotient('label_id', qingxi.id_base()) }} as build_id from {{ ref('viewing_carried_rows') }}
),

labels as (
    select *
    from {{ ref('viewing_label_store') }}
    where rule is null and {{ qingxi.quotient('part_id', qingxi.id_base()) }} in (select build_id from builds)
),

platforms as (
    select
        platform,
        cast(row_number() over (order by platform) as int) as platform_no,
        -- Nearly every heartbeat and event interacts, so a platform that has only those is not worth screening.
        bool_or(shape = 'intervals') as is_screened
    from labels
    group by platform
),

contents as (
    select
        content_key,
        cast(row_number() over (order by content_key) as int) as content_no,
        -- No rate, so no position, and no second programme: nothing but a play id could tell two halves apart.
        max(playback_rate) is null
        and not bool_or(shape = 'heartbeats')
        and min(program) is not distinct from max(program) as is_uniform
    from labels
    group by content_key
)

{% set values = 'is_off, content_no, shape, reach, program, channel_key, content_id, '
    ~ 'region_code, region_name, playback_rate' %}

-- Small numbers stand for the texts, in their order, so that the next steps sort only integers.
select
    label_id,
    feed,
    platform,
    shape,
    reach,
    is_off,
    program,
    channel_key,
    region_code,
    region_name,
    playback_rate,
    is_uniform,
    platform_no,
    is_screened,
    content_no,
    cast(dense_rank() over (order by {{ values }}) as int) as values_no,
    cast(dense_rank() over (order by {{ values }}, channel_name, feed, notes) as int) as label_no
from labels
inner join platforms using (platform)
inner join contents using (content_key)
-- The numbers of viewing_outcome_store's parts have room for no more.
where case when platform_no > 9999 then {{ qingxi.fail("'One build cleans at most 9,999 platforms.'") }} end is null
