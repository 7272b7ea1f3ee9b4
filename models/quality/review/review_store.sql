{% do qingxi.as_store('review') %}

-- One store for every domain, so that the queue keeps the items of a domain that is off in this build.
with items as (
    select * from {{ qingxi.union_of('review_items', {
        'part_id': 'bigint', 'item_id': 'string', 'kind': 'string', 'label': 'string', 'rule': 'string',
        'detail': 'string', 'record': 'string', 'feed': 'string', 'source_file': 'string', 'source_line': 'bigint',
    }) }} as of_domains
)

select items.*, kinds.domain, verdicts.decided_at
from items
left join {{ ref('intake_tables') }} as kinds using (kind)
left join {{ ref('review_verdicts') }} as verdicts using (item_id)
