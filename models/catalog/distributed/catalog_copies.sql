{% do qingxi.as_working('catalog') %}

with copies as (
    select
        site,
        content,
        reports.resource_id,
        copy_id,
        url,
        infohash,
        progress,
        -- A copy is counted at its finished size, which it will need.
        greatest(reports.size, resource_size) as size,
        coalesce(heat.heat, 0) as heat,
        coalesce(heat.heat_level, 'low') as heat_level,
        coalesce(reports.is_cleared, false) as is_cleared,
        is_withdrawn,
        progress < 100 and epoch(observed_at - progressed_at) >= 3600 * {{ qingxi.setting('stalled_hours') }}
            as is_stalled,
        row_number() over (
            partition by site, content
            order by progress desc nulls last, progressed_at desc nulls last, copy_id asc, digest asc, row_id asc
        ) > 1 as is_surplus,
        { 'row_id': row_id, 'feed': feed, 'source_file': source_file, 'source_line': line } as source
    from {{ ref('catalog_located_reports') }} as reports
    left join {{ ref('catalog_heat') }} as heat using (content)
    where kind = 'cache_contents'
)

select
    * exclude (is_withdrawn, is_stalled, is_surplus),
    case
        when is_withdrawn then 'cache_withdrawn'
        when is_surplus then 'cache_surplus_copy'
        when is_stalled then 'cache_stalled'
    end as rule,
    case
        when is_withdrawn or is_surplus then 'delete'
        when is_stalled and is_cleared and heat_level != 'low' then 'replace'
        when is_stalled then 'delete'
        else 'keep'
    end as action
from copies
