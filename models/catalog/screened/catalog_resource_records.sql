{% do qingxi.as_working('catalog', 'view') %}

{%- set fillable = qingxi.catalog_fields('resources') | reject('eq', 'name') | list %}

with resource_rows as not materialized (
    select * exclude (fullness) from {{ ref('catalog_resource_rows') }}
    where rule is null
),

matches as (
    select * from {{ ref('catalog_resource_matches') }}
),

offers as (
    select
        matches.kept_row_id as row_id,
        {%- for field in fillable + ['url_key', 'host'] %}
        arg_min({{ field }}, precedence) as {{ field }},
        {%- endfor %}
        list_distinct(flatten(list(address_keys))) as other_keys
    from matches
    inner join resource_rows using (row_id)
    where not is_bridge
    group by matches.kept_row_id
),

filled as (
    select
        resource_rows.* exclude (rule) replace (
            {%- for field in fillable %}
            case
                when {{ qingxi.is_corrected(field) }} then resource_rows.{{ field }}
                else coalesce(resource_rows.{{ field }}, offers.{{ field }})
            end as {{ field }},
            {%- endfor %}
            {%- for column in ['url_key', 'host'] %}
            case when resource_rows.url is null then offers.{{ column }} else resource_rows.{{ column }} end
                as {{ column }}{{ ',' if not loop.last }}
            {%- endfor %}
        ),
        offers.other_keys,
        matches.kept_row_id as known_row_id,
        {{ qingxi.fields_struct(fillable, 'resource_rows.{}') }} as own
    from resource_rows
    left join matches using (row_id)
    left join offers using (row_id)
    where matches.rule is distinct from 'resource_duplicate'
)

select
    * exclude (own) replace (
        case
            when other_keys is null then notes
            else {{ qingxi.joined_notes('notes', qingxi.gain_notes(fillable, 'own')) }}
        end as notes
    ),
    {{ qingxi.is_on_portal('host', ref('catalog_resource_rows')) }} as is_portal
from filled
