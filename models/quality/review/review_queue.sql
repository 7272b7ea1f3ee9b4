{% do qingxi.as_published('review') %}
{{ config(post_hook='{{ qingxi.write_queue_snapshot(this) }}') }}

select
    items.item_id,
    items.domain,
    items.kind,
    items.label,
    items.rule,
    items.detail,
    {{ qingxi.reason_key('items.rule', 'items.detail') }} as reason_key,
    rules.description_en as reason,
    rules.description_zh as reason_zh,
    rules.remedy_en as remedy,
    items.record,
    items.decided_at,
    items.feed,
    items.source_file,
    items.source_line
from {{ ref('review_store') }} as items
left join {{ ref('rule_catalogue') }} as rules on items.rule = rules.rule
where items.part_id in {{ qingxi.live_parts() }}
