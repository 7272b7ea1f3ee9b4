{% do qingxi.as_working('viewing', 'table') %}

{% set fields = qingxi.spelled_fields() %}

with spelled as (
    select distinct feed, {{ fields | join(', ') }} from {{ ref('viewing_staged') }}
    union all
    -- An incident's channel and region are converted like any other.
    select distinct null, null, null, channel, null, null, region, null
    from {{ ref('viewing_lookup_rows') }}
    where kind = 'incidents'
),

cleaned as (
    select
        *,
        {{ qingxi.list_transform(qingxi.list_of(fields), '_cell', qingxi.clean_text('_cell')) }} as texts
    from spelled
)

-- 6.1.1, 6.1.2
select
    {{ qingxi.part_id('build') }} + row_number() over (order by feed) as label_id,
    {% for field in fields %}
    {{ field }} as raw_{{ field }},
    {% set text = qingxi.composed(qingxi.list_item('texts', loop.index)) %}
    {% if field in ['channel', 'content_id'] %}
    -- An incident that lost its channel would cover them all.
    case when feed is null then {{ text }} else {{ qingxi.as_id(text) }} end as {{ field }},
    {% else %}
    {{ text }} as {{ field }},
    {% endif %}
    {% endfor %}
    feed
from cleaned
