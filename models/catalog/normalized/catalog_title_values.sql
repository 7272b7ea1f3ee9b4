{% do qingxi.as_working('catalog') %}

{%- set fields = qingxi.catalog_fields('titles') -%}
{%- set lists = ['label', 'directors', 'actors', 'author', 'tv_host', 'country', 'language', 'tag', 'content_type'] -%}
{%- set lines = ['name', 'hposter', 'vposter', 'comments', 'movietype', 'capture_site'] %}

with reviewed as (
    select * from {{ qingxi.reviewed_rows('titles', fields) }}
),

staged as (
    select
        * exclude (cells, raw, kept, is_realigned, part_id, kind, loaded_at, source_zone),
        {{ qingxi.fields_struct(fields) }} as crawled,
        -- 2018-07-05(中国大陆) / 2018-06-30(点映) is dated by its first entry.
        trim(regexp_extract({{ qingxi.parser_input('playdate') }}, '^[^(]*')) as first_date,
        regexp_extract(first_date, '^((?:18|19|20)\d\d)(?:[-/年] ?(0?[1-9]|1[0-2])月?|年|\.0)?$', ['year', 'month'])
            as rough_date,
        {{ qingxi.parse_number("replace(avg_marks, '分', '')") }} as rating,
        {{ qingxi.parse_number("regexp_replace(children_count, '[全共集期话話]', '', 'g')") }} as episodes,
        regexp_replace({{ qingxi.parser_input('span') }}, '^[A-Z ]+: ?|[(/].*', '', 'g') as first_span,
        {{ qingxi.parse_time('first_date', 'time_format', known_formats=qingxi.time_formats(['titles'])) }}
            as full_date,
        -- Of 03/04/2021 only the year is certain.
        nullif(regexp_extract(first_date, '^\d\d?[-/.]\d\d?[-/.]((?:19|20)\d\d)$', 1), '') as last_year
    from {{ qingxi.with_header_units('reviewed', ['span'], is_reviewed=true) }}
    inner join {{ qingxi.catalog_files() }} as files using (file_id)
)

select
    * exclude (first_date, rough_date, full_date, last_year, time_format, rating, episodes, first_span) replace (
        {%- for field in lists %}
        {{ qingxi.slashed(field) }} as {{ field }},
        {%- endfor %}
        {%- for field in lines %}
        {{ qingxi.one_line(field) }} as {{ field }},
        {%- endfor %}
        {%- for field in ['tv_name', 'channel'] %}
        {{ qingxi.one_line(qingxi.unless_placeholder(field)) }} as {{ field }},
        {%- endfor %}
        {{ qingxi.indented('description') }} as description,
        case
            when {{ qingxi.match_key('is_hot') }} in ('1', 'true', 'yes', 'y', '是') then true
            when {{ qingxi.match_key('is_hot') }} in ('0', 'false', 'no', 'n', '否') then false
        end as is_hot,
        case
            when episodes between 0 and {{ qingxi.max_episodes() }} and episodes % 1 = 0 then cast(episodes as integer)
        end as children_count,
        case when rating between 0 and 10 then cast(cast(rating as decimal(12, 9)) as decimal(3, 1)) end as avg_marks,
        nullif(greatest({{ qingxi.parse_duration('first_span', "'min'") }}, 0), 0) as span,
        case
            when rough_date.month != '' then rough_date.year || '-' || lpad(rough_date.month, 2, '0')
            when rough_date.year != '' then rough_date.year
            else coalesce(strftime(full_date, '%Y-%m-%d'), last_year)
        end as playdate
    ),
    rating as exact_rating,
    full_date is null and last_year is not null as is_date_reduced
from staged
