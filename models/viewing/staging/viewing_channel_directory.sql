{% do qingxi.as_working('viewing') %}

select coalesce(channel, channel_name) as channel, channel_code, channel_name
from {{ ref('viewing_lookup_rows') }}
where kind = 'channels' and fault is null and coalesce(channel, channel_name) is not null
