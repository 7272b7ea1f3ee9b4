{% do qingxi.as_working('catalog', 'table') %}

{% set kinds = ['keywords', 'portals', 'people', 'cache_sites'] %}

with files as (
    select file_id, kind, trim(array_to_string(header[2:], '')) = '' as has_one_column from {{ ref('intake_files') }}
),

-- In a file of one column, the cells after the first are more entries of a list, cut at the file's separator.
staged as (
    select
        *,
        kind in ('keywords', 'portals') and has_one_column and len(cells) > 1 as is_cut,
        case when is_cut then array_to_string(cells[2:], ',') end as surplus
    from {{ qingxi.with_header_units(qingxi.staged_rows(kinds), ['capacity']) }}
    inner join files using (file_id)
),

cleaned as (
    select
        row_id,
        case when is_cut then nullif(fault, 'fields_misaligned') else fault end as fault,
        kind,
        case when kind = 'keywords' then {{ qingxi.keywords_in("concat_ws(',', keyword, surplus)") }} end as words,
        list_filter(words, lambda word: regexp_matches(word, '[\pL\pN]')) as keywords,
        case
            when kind = 'portals'
                then {{ qingxi.list_entries("concat_ws(',', portal, surplus)", qingxi.space_characters()) }}
        end as addresses,
        list_distinct(list_transform(addresses, lambda address: {{ qingxi.portal_of('address') }})) as portals,
        coalesce(
            list_filter(words, lambda word: not list_contains(keywords, word)),
            list_filter(addresses, lambda address: {{ qingxi.portal_of('address') }} is null)
        ) as unusable,
        {{ qingxi.one_line('name') }} as name,
        {{ qingxi.slashed('aliases') }} as aliases,
        {{ qingxi.slashed('country') }} as country,
        {{ qingxi.one_line('site') }} as site,
        {{ qingxi.parse_size('capacity') }} as capacity,
        staged.capacity as written_capacity
    from staged
),

{% set dropped = "array_to_string(unusable, ', ')" %}

judged as (
    select
        * exclude (fault, words, addresses, unusable, written_capacity),
        case when capacity is null then written_capacity end as unread_capacity,
        {{ qingxi.site_key('site') }} as site_key,
        coalesce(fault, case
            when len(keywords) > 0 or len(portals) > 0 then null
            when kind = 'people' and name is not null then null
            when kind = 'cache_sites' and not {{ qingxi.names_a_total('site') }} and capacity is not null then null
            else 'catalog_unusable_row'
        end) as rule,
        {{ qingxi.notes([
            ('len(words) > 0 and len(unusable) > 0', "'catalog_unreadable_value'", 'keyword', dropped, 'null'),
            ('len(addresses) > 0 and len(unusable) > 0', "'catalog_unreadable_value'", 'portal', dropped, 'null'),
        ]) }} as notes
    from cleaned
)

select * from judged
