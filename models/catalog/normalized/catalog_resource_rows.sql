{% do qingxi.as_working('catalog', 'table') %}

{%- set fields = qingxi.catalog_fields('resources') %}

with reviewed as (
    select * from {{ qingxi.reviewed_rows('resources', fields) }}
),

cleaned as (
    select
        * exclude (cells, raw, kept, is_realigned, part_id) replace (
            {{ qingxi.one_line('name') }} as name,
            {%- for field in ['url', 'infohash', 'protocol', 'format', 'language', 'quality', 'data_rate'] %}
            {{ qingxi.clean_text(field) }} as {{ field }},
            {%- endfor %}
            {{ qingxi.parse_size('cnt_size') }} as cnt_size,
            nullif(greatest({{ qingxi.parse_duration('duration') }}, 0), 0) as duration
        ),
        {{ qingxi.fields_struct(['url', 'infohash', 'cnt_size', 'duration']) }} as crawled
    from {{ qingxi.with_header_units('reviewed', ['cnt_size', 'duration'], is_reviewed=true) }}
),

{% set cases = qingxi.unreadable_cases(['url', 'infohash', 'cnt_size', 'duration']) + [
    ("crawled.url ilike '%thunder://%' and url != crawled.url", "'resource_link_unwrapped'", 'url', 'crawled.url', 'url'),
] %}

addressed as (
    select * from {{ qingxi.with_addresses('cleaned') }}
)

select
    addressed.* exclude (crawled, fault),
    files.source_file,
    files.batch,
    coalesce(fault, case
        when name is null then 'resource_junk'
        when len(address_keys) > 0 then null
        when {{ qingxi.has_content('crawled.url') }} or {{ qingxi.has_content('crawled.infohash') }}
            then 'resource_bad_address'
        else 'resource_junk'
    end) as rule,
    {{ qingxi.fullness(fields) }} as fullness,
    {{ qingxi.notes(cases) }} as notes
from addressed
inner join {{ qingxi.catalog_files() }} as files using (file_id)
