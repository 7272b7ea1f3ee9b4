{% do qingxi.as_published('viewing') %}

with labels as (
    select * from {{ qingxi.in_force('viewing_label_store') }} as stored
),

names as (
    select
        labels.label_id,
        labels.feed,
        'channel' as field,
        channels.channel_name as name,
        case
            when labels.label_flags like '%channel_unresolved%' then 'channel_unresolved' else 'channel_without_code'
        end as rule
    from labels
    inner join {{ ref('ratings_channels') }} as channels on labels.channel_key = channels.channel_key
    where labels.channel_code is null
    union all
    select label_id, feed, 'region', region_name, 'region_unresolved'
    from labels
    where region_code is null and region_name is not null
),

viewed as (
    select
        label_id,
        count(*) as records,
        sum({{ qingxi.epoch_seconds('ended_at') }} - {{ qingxi.epoch_seconds('started_at') }}) as seconds
    from {{ qingxi.viewing_spans(qingxi.live_parts()) }} as published
    group by label_id
)

select
    names.feed,
    names.field,
    names.name,
    names.rule,
    cast(sum(viewed.seconds) as double) / 3600 as hours,
    cast(sum(viewed.records) as bigint) as records
from names
inner join viewed on names.label_id = viewed.label_id
group by names.feed, names.field, names.name, names.rule
order by hours desc, names.name asc
