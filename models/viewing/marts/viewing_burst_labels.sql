{# As a table it is joined to the rows whole. Otherwise the planner joins each row to its place by the texts. #}
{% do qingxi.as_working('viewing', 'table') %}

select labels.label_id, labels.channel_key, stored.channel_name, places.platform, places.place_no
from {{ ref('viewing_scope_labels') }} as labels
inner join {{ ref('viewing_burst_areas') }} as places
    on labels.feed = places.feed
    and labels.region_code is not distinct from places.region_code
    and labels.region_name is not distinct from places.region_name
inner join {{ ref('viewing_label_store') }} as stored on labels.label_id = stored.label_id
where places.depth = 0
