{% do qingxi.as_working('catalog', 'table') %}

{%- set fields = qingxi.catalog_fields('titles') %}
{%- set fillable = fields | reject('in', ['name', 'label', 'children_count', 'capture_site']) | list %}

with members as (
    select
        title_rows.*,
        matches.* exclude (row_id, rule),
        title_keys.* exclude (row_id, batch, form)
    from {{ ref('catalog_title_rows') }} as title_rows
    inner join {{ ref('catalog_title_matches') }} as matches using (row_id)
    inner join {{ ref('catalog_title_keys') }} as title_keys using (row_id)
),

offers as (
    select
        kept_row_id as row_id,
        {%- for field in fillable + ['category'] %}
        arg_min({{ field }}, precedence) as {{ field }},
        {%- endfor %}
        max(children_count) as children_count,  -- a running series grows
        flatten(list([name] || coalesce(string_split(label, '/'), []) order by precedence)) as names,
        flatten(list([name_key] || alias_keys order by precedence)) as name_keys,
        bool_or(is_portal) as has_portal_row
    from members
    where row_id != kept_row_id
    group by kept_row_id
),

-- A field that an editor has corrected, even to nothing, is not filled from a duplicate.
filled as (
    select
        members.* replace (
            {%- for field in fillable %}
            case
                when {{ qingxi.is_corrected(field) }} then members.{{ field }}
                else coalesce(members.{{ field }}, offers.{{ field }})
            end as {{ field }},
            {%- endfor %}
            case
                when {{ qingxi.is_corrected('children_count') }} then members.children_count
                else greatest(members.children_count, offers.children_count)
            end as children_count,
            case
                when {{ qingxi.is_corrected('label') }} or names is null then label
                else nullif(
                        concat_ws('/', label, {{ qingxi.new_names('names', 'name_keys', '[name_key] || alias_keys') }}),
                        ''
                    )
            end as label,
            coalesce(members.category, offers.category) as category,
            coalesce(is_portal or has_portal_row, false) as is_portal
        ),
        list_distinct(list_concat([name_key], alias_keys, if({{ qingxi.is_corrected('label') }}, null, name_keys)))
            as binding_keys,
        {{ qingxi.fields_struct(fields, 'members.{}') }} as own
    from members
    left join offers using (row_id)
    where row_id = kept_row_id
),

credits as (
    select row_id, 1 as standing, unnest(string_split(directors, '/')) as person from filled
    where country is null
    union all
    select row_id, 2, unnest(string_split(actors, '/')) from filled
    where country is null
),

votes as (
    select row_id, people.country, [count(*) filter (standing = 1), count(*)] as support
    from {{ qingxi.folded('credits', ['person']) }} as credited
    inner join {{ ref('catalog_people') }} as people on {{ qingxi.letters_of('credited.person') }} = people.person_key
    where people.country is not null
    group by row_id, people.country
    qualify support = max(support) over (partition by row_id)
),

-- The directors decide, then the actors. A tie infers nothing.
inferences as (
    select row_id, min(country) as inferred_country from votes
    group by row_id
    having count(*) = 1
)

select
    * exclude (rule, own, inferred_country, kept_row_id, name_key, alias_keys, director_keys, fullness, precedence)
    replace (
        coalesce(country, inferred_country) as country,
        cast(playdate[:4] as integer) as year,
        {{ qingxi.joined_notes('notes', qingxi.gain_notes(fields, 'own'), qingxi.notes([
            ('inferred_country is not null', "'title_country_inferred'", 'country', 'null', 'inferred_country'),
        ])) }} as notes
    ),
    concat_ws('|', name_key, coalesce(list_min(director_keys), ''), coalesce(year, 0), form) as identity
from filled
left join inferences using (row_id)
