{% do qingxi.as_store('catalog') %}

-- A link that comes again is a new, blocked resource in each batch.
with records as not materialized (
    select
        *,
        case when known_row_id is null then item_id else item_id || batch end as origin,
        case when known_row_id is null then address_keys[1] else address_keys[1] || ' ' || batch end as identity
    from {{ ref('catalog_resource_records') }}
),

identified as not materialized (
    select * from {{ qingxi.with_stable_id('records', 'resource_id', 'R') }}
),

titles as (
    select row_id as title_row_id, title_id, status from {{ ref('catalog_title_store') }}
    where part_id = {{ qingxi.catalog_part() }}
)

select
    {{ qingxi.catalog_part() }} as part_id,
    resources.row_id,
    resources.origin,
    resources.resource_id,
    resources.name,
    resources.url,
    resources.infohash,
    {{ qingxi.episode_id('titles.title_id', 'bindings.episode') }} as title_id,
    bindings.episode,
    case
        when resources.known_row_id is not null or resources.decision = 'reject' then 'blocked'
        when list_contains(resources.flags, 'resource_dead') then 'dead'
        when resources.is_doubted then 'review'
        else 'approved'
    end as status,
    titles.status as title_status,
    resources.protocol,
    resources.format,
    resources.language,
    resources.cnt_size as size_bytes,
    resources.quality,
    resources.data_rate,
    resources.duration as duration_seconds,
    resources.is_portal,
    health.probed_at,
    resources.flags,
    resources.feed,
    resources.source_file,
    resources.line as source_line
from {{ qingxi.with_marks('identified') }} as resources
left join {{ ref('catalog_link_health') }} as health using (url_key)
left join {{ ref('catalog_bindings') }} as bindings using (name)
left join titles using (title_row_id)
