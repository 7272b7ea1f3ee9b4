{% do qingxi.as_working('viewing') %}

select
    incidents.part_id,
    cast(null as string) as platform,
    incidents.feed,
    incidents.started_at,
    incidents.ended_at,
    labels.region_code,
    labels.region_name,
    labels.channel_key,
    labels.channel_name,
    incidents.reason,
    'declared' as status
from {{ ref('viewing_lookup_rows') }} as incidents
inner join {{ ref('viewing_spellings') }} as spellings
    on spellings.feed is null
    and incidents.channel is not distinct from spellings.raw_channel
    and incidents.region is not distinct from spellings.raw_region
inner join {{ ref('viewing_label_store') }} as labels on spellings.label_id = labels.label_id
where incidents.kind = 'incidents' and incidents.fault is null
