{% do qingxi.as_working('catalog') %}

with totals as (
    select
        content,
        any_value(resource_id) as resource_id,
        any_value(resource_size) as size,
        bool_or(is_cleared) as is_cleared,
        coalesce(sum(round(clicks)), 0)
        + {{ qingxi.setting('search_weight') }} * coalesce(sum(round(searches)), 0)
        + coalesce({{ qingxi.setting('rank_weight') }} / min(rank), 0) as heat,
        arg_max(site, (coalesce(clicks, 0), site)) as local_site,
        arg_min({ 'row_id': row_id, 'feed': feed, 'source_file': source_file, 'source_line': line }, row_id) as source
    from {{ ref('catalog_located_reports') }}
    where kind = 'popularity'
    group by content
)

select
    *,
    case
        when heat >= {{ qingxi.setting('high_heat') }} then 'high'
        when heat >= {{ qingxi.setting('normal_heat') }} then 'normal'
        else 'low'
    end as heat_level
from totals
