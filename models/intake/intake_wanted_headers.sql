with feeds as (
    select distinct feed, kind, wanted from {{ ref('intake_deliveries') }} where is_due
),

wanted as (
    select feed, kind, unnest(wanted, recursive := true) from feeds
),

usual as (
    select * from {{ qingxi.no_rows({'kind': 'string', 'field': 'string', 'header': 'string', 'preference': 'int'}) }}
    {% for seed in qingxi.models_of('headers') %}
    union all by name
    select * from {{ ref(seed) }}
    {% endfor %}
),

headers as (
    select feed, field, unnest(declared) as header, generate_subscripts(declared, 1) as preference, true as is_declared
    from wanted
    union all
    select feed, field, unnest(spellings) as header, 1000 + least(generate_subscripts(spellings, 1), 2), false
    from wanted
    where is_automatic
    union all
    select wanted.feed, wanted.field, usual.header, 1002 + coalesce(usual.preference, 0), false
    from wanted
    inner join usual on wanted.kind = usual.kind and wanted.field = usual.field
    where wanted.is_automatic
)

select *, {{ qingxi.match_key('header') }} as header_key from headers
