{% do qingxi.as_published('viewing') %}

-- The first six columns are a feed of kind incidents, so a suspect is confirmed by copying its row there.
select
    started_at,
    ended_at,
    feed,
    coalesce(region_code, region_name) as region,
    channel_name as channel,
    reason,
    platform,
    status
from {{ ref('viewing_incident_store') }}
where part_id in {{ qingxi.live_parts() }}
