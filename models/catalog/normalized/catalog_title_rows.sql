{% do qingxi.as_working('catalog', 'table') %}

{%- set roles = ['directors', 'actors', 'author', 'tv_host'] %}
{%- set fields = qingxi.catalog_fields('titles') %}

with title_values as (
    select * from {{ ref('catalog_title_values') }}
),

credits as (
    {%- for role in roles %}
    select row_id, '{{ role }}' as role, unnest(names) as person, generate_subscripts(names, 1) as position
    from (select row_id, string_split({{ role }}, '/') as names from title_values) as listed
    {{ 'union all' if not loop.last }}
    {%- endfor %}
),

spellings as (
    select distinct person, person as spelling from credits
),

known_people as (
    select spelled.person, people.full_name, people.country
    from {{ qingxi.folded('spellings', ['spelling']) }} as spelled
    inner join {{ ref('catalog_people') }} as people on {{ qingxi.letters_of('spelled.spelling') }} = people.person_key
),

known_credits as (
    select * from credits inner join known_people using (person)
),

completions as (
    select row_id, map(list(person), list(full_name)) as full_names
    from (
        select distinct row_id, person, full_name from known_credits
        where full_name is not null
    ) as completed
    group by row_id
),

completed as (
    select
        title_values.* replace (
            {%- for role in roles %}
            array_to_string(
                list_transform(string_split({{ role }}, '/'), lambda person: coalesce(full_names[person], person)), '/'
            ) as {{ role }}{{ ',' if not loop.last }}
            {%- endfor %}
        ),
        {{ qingxi.fields_struct(roles, 'title_values.{}') }} as credited,
        {{ qingxi.host_of('capture_site') }} as host
    from title_values
    left join completions using (row_id)
),

{% set cases = qingxi.unreadable_cases(fields) + [
    ('avg_marks != exact_rating', "'title_rating_rounded'", 'avg_marks', 'crawled.avg_marks', 'avg_marks'),
    ('is_date_reduced', "'title_date_reduced'", 'playdate', 'crawled.playdate', 'playdate'),
    ('label != crawled.label', "'title_aliases_joined'", 'label', 'crawled.label', 'label'),
    ('description != crawled.description', "'title_description_indented'", 'description', 'crawled.description',
        'description'),
    ('name != crawled.name', "'title_names_trimmed'", 'name', 'crawled.name', 'name'),
] %}
{% for role in roles %}
{% set crawled, trimmed = 'crawled.' ~ role, 'credited.' ~ role %}
{% do cases.append((trimmed ~ ' != ' ~ crawled, "'title_names_trimmed'", role, crawled, trimmed)) %}
{% do cases.append((role ~ ' != ' ~ trimmed, "'title_name_completed'", role, trimmed, role)) %}
{% endfor %}

judged as (
    select
        * exclude (crawled, credited, exact_rating, is_date_reduced, fault, host),
        case
            when fault is not null then fault
            when not coalesce(regexp_matches(name, '[\pL\pN]'), false) then 'title_junk'
            when
                {{ qingxi.names_a_total('name') }}
                and coalesce(directors, actors, author, tv_host, description) is null
                then 'title_junk'
        end as rule,
        {{ qingxi.is_on_portal('completed.host', 'completed') }} as is_portal,
        {{ qingxi.fullness(fields) }} as fullness,
        {{ qingxi.notes(cases) }} as notes
    from completed
)

select
    *,
    -- The order in which duplicates stay: the stored one, then the fullest.
    row_number() over (order by batch, -fullness, item_id, row_id) as precedence
from judged
