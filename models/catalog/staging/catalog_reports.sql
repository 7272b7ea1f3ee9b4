{% do qingxi.as_working('catalog', 'table') %}

{% set kinds = ['probes', 'popularity', 'cache_contents'] %}
{% set formats = qingxi.time_formats(kinds) %}
{% set counts = ['clicks', 'searches', 'rank'] %}
{% set parsed = counts + ['size', 'progress', 'observed_at', 'progressed_at'] %}

with staged as (
    select * from {{ qingxi.with_header_units(qingxi.staged_rows(kinds), ['size'], ['clicks', 'searches']) }}
),

cleaned as (
    select
        row_id,
        line,
        md5(raw) as digest,
        fault,
        kind,
        feed,
        source_file,
        {%- for field in ['resource_id', 'url', 'infohash', 'site', 'copy_id', 'detail'] %}
        {{ qingxi.clean_text('staged.' ~ field) }} as {{ field }},
        {%- endfor %}
        lower({{ qingxi.clean_text('outcome') }}) as outcome,
        {%- for field in counts %}
        {{ qingxi.parse_count('staged.' ~ field) }} as {{ field }},
        {%- endfor %}
        {{ qingxi.parse_size('staged.size') }} as size,
        {{ qingxi.parse_number("regexp_replace(staged.progress, '[%％]', '')") }} as progress,
        {{ qingxi.parse_time('coalesce(probed_at, staged.observed_at)', 'time_format', 'source_zone', formats) }}
            as observed_at,
        {{ qingxi.parse_time('staged.progressed_at', 'time_format', 'source_zone', formats) }} as progressed_at,
        loaded_at,
        try_cast(probed_at as timestamptz) as exact_time,
        {{ qingxi.fields_struct(parsed, 'staged.{}') }} as crawled
    from staged
    inner join {{ qingxi.catalog_files() }} as files using (file_id)
),

bounded as (
    select
        * replace (
            case when clicks >= 0 then clicks end as clicks,
            case when searches >= 0 then searches end as searches,
            case when rank >= 1 then rank end as rank,
            case when progress between 0 and 100 then progress end as progress
        ),
        {{ qingxi.site_key('site') }} as site_key
    from {{ qingxi.with_addresses('cleaned') }}
)

select
    * exclude (fault, crawled, host, loaded_at) replace (coalesce(observed_at, loaded_at) as observed_at),
    coalesce(fault, case
        when kind = 'probes' and url_key is not null and observed_at is not null
            and outcome in ('ok', 'failed', 'inconclusive', 'refused') then null
        when kind = 'popularity' and (resource_id is not null or len(address_keys) > 0)
            and coalesce(clicks, searches, rank) is not null then null
        when kind = 'cache_contents' and {{ qingxi.names_a_total('site') }} then 'catalog_unusable_row'
        when kind = 'cache_contents' and site is not null and copy_id is not null and row_number()
                over (
                    partition by kind, site_key, copy_id, resource_id, address_keys[1]
                    order by coalesce(observed_at, loaded_at) desc, progress desc nulls last, digest asc, row_id asc
                )
            > 1 then 'cache_report_repeated'
        -- A copy of something unknown still takes room.
        when kind = 'cache_contents' and site is not null then null
        else 'catalog_unusable_row'
    end) as rule,
    {{ qingxi.notes(qingxi.unreadable_cases(parsed)) }} as notes
from bounded
