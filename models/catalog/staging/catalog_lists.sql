{% do qingxi.as_working('catalog', 'table') %}

with staged as (
    select * from {{ qingxi.staged_rows(['keywords', 'portals', 'people', 'cache_sites']) }}
),

cleaned as (
    select
        row_id,
        fault,
        kind,
        {{ qingxi.one_line('keyword') }} as keyword,
        {{ qingxi.one_line('portal') }} as portal_address,
        regexp_replace({{ qingxi.host_of('portal_address') }}, '^(\*|www)?\.(.+\..)', '\2') as portal,
        {{ qingxi.one_line('name') }} as name,
        {{ qingxi.slashed('aliases') }} as aliases,
        {{ qingxi.slashed('country') }} as country,
        {{ qingxi.one_line('site') }} as site,
        {{ qingxi.parse_size('capacity') }} as capacity
    from staged
    inner join {{ qingxi.catalog_files() }} as files using (file_id)
),

judged as (
    select
        * exclude (fault, portal_address),
        {{ qingxi.site_key('site') }} as site_key,
        coalesce(fault, case
            when kind = 'keywords' and regexp_matches(keyword, '[\pL\pN]') then null
            when kind = 'portals' and contains(portal, '.') then null
            when kind = 'people' and name is not null then null
            when kind = 'cache_sites' and not {{ qingxi.names_a_total('site') }} and capacity is not null then null
            else 'catalog_unusable_row'
        end) as rule
    from cleaned
)

select * from judged
