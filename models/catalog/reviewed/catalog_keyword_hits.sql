{% do qingxi.as_working('catalog') %}

{#- A Latin word or one other letter. Sentence marks are kept, so no keyword spans two sentences. -#}
{%- set token = "'[a-z0-9]+|[\\pL\\pN。,;!?、/]'" -%}
{%- set title_fields = qingxi.catalog_fields('titles')
    | reject('in', ['is_hot', 'children_count', 'span', 'playdate', 'avg_marks']) | list -%}
{%- set resource_fields = ['name', 'url', 'protocol', 'format', 'language', 'quality', 'data_rate'] -%}
{%- set decoded_url = "case when contains(url, '%') then try(url_decode(url)) end" %}

-- Texts and keywords are joined on pairs of tokens, so the cost does not grow with the number of keywords.
with listed as (
    select distinct keyword, keyword as spelling
    from (select unnest(keywords) as keyword from {{ ref('catalog_lists') }} where rule is null) as entries
),

keywords as (
    select min(keyword) as keyword, regexp_extract_all(spelling, {{ token }}) as phrase
    from {{ qingxi.folded('listed', ['spelling']) }}
    group by phrase
),

openings as (
    select distinct phrase[1] as first_token, phrase[2] as second_token, len(phrase) as size from keywords
),

ascii_keywords as (
    select keyword from keywords
    where regexp_full_match(array_to_string(phrase, ''), '[ -~]+')
),

field_values as (
    select row_id, unnest([{{ title_fields | join(', ') }}]) as value
    from {{ ref('catalog_title_records') }}
    where exists (select 1 from listed)
    union all
    select row_id, unnest([{{ resource_fields | join(', ') }}, {{ decoded_url }}])
    from {{ ref('catalog_resource_records') }}
    where exists (select 1 from listed)
),

-- Most addresses are ASCII, and only an ASCII keyword can match those.
screened as (
    select * from field_values
    where strlen(value) > length(value) or (value is not null and exists (select 1 from ascii_keywords))
),

spellings as (
    select value, value as text from (select distinct value from screened) as once
),

texts as materialized (
    select value, text from {{ qingxi.folded('spellings', ['text']) }}
),

tokens as (
    select
        value,
        unnest(words) as first_token,
        unnest(words[2:]) as second_token,
        unnest(range(len(words))) as skipped
    from (select value, regexp_extract_all(text, {{ token }}) as words from texts) as split
),

singles as (
    select first_token, true as is_keyword from openings
    where size = 1
),

pairs as (
    select distinct first_token, second_token, true as is_opening from openings
),

suspects as (
    select tokens.*
    from tokens
    left join singles using (first_token)
    left join pairs using (first_token, second_token)
    where is_keyword or is_opening
),

spans as (
    select value, list([skipped + 1, skipped + size]) as spans
    from suspects
    inner join openings
        on suspects.first_token = openings.first_token and (size = 1 or suspects.second_token = openings.second_token)
    group by value
),

phrases as (
    select value, unnest(list_transform(spans, lambda span: words[span[1]:span[2]])) as phrase
    from (
        select value, spans, regexp_extract_all(text, {{ token }}) as words from spans inner join texts using (value)
    ) as split
)

select distinct row_id, keyword
from phrases
inner join keywords using (phrase)
inner join screened using (value)
