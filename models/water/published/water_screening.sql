{% do qingxi.as_published('water') %}

-- Clause 5.2. A wrong format or a missing column stops the build at intake; this judges what is inside.
{%- set checks = {
    'format': ['line_unsplittable', 'fields_misaligned'],
    'fields': ['reading_no_key', 'water_field_missing', 'reading_unit_unknown'],
    'types': ['reading_time_unreadable', 'reading_garbled', 'water_field_unreadable'],
} %}

with feeds as (

    select feed, kind, count(*) as file_count, max(loaded_at) as last_loaded_at
    from {{ ref('live_files') }}
    where domain = 'water'
    group by all

),

faults as (

    select
        {%- for name, rules in checks.items() %}
        count_if(list_contains({{ rules }}, rule)) as {{ name }}_faults,
        {%- endfor %}
        feed
    from {{ ref('rejected_records') }}
    group by feed

),

shares as (

    select
        feeds.*,
        {%- for name in checks %}
        round(1 - coalesce(faults.{{ name }}_faults, 0) / nullif(balance.rows_read, 0), 4) as {{ name }}_share,
        {%- endfor %}
        balance.rows_read,
        balance.rows_kept
    from feeds
    inner join {{ ref('feed_balance') }} as balance on feeds.feed = balance.feed
    left join faults on feeds.feed = faults.feed

)

select
    *,
    rows_kept > 0 and least({{ checks | join('_share, ') }}_share) >= 0.95 as is_fit
from shares
