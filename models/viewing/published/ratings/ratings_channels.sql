{% do qingxi.as_working('viewing') %}

-- An unknown channel may have several spellings, and is shown under one.
select channel_key, min(channel_code) as channel_code, min(channel_name) as channel_name
from {{ qingxi.in_force('viewing_label_store') }} as labels
where channel_key is not null
group by channel_key
