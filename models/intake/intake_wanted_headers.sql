{% do qingxi.as_working(none, qingxi.read_often()) %}

with feeds as (
    select feed, kind, any_value(wanted) as wanted from {{ ref('intake_deliveries') }} where is_due group by feed, kind
),

wanted as (
    select feed, kind, {{ qingxi.struct_rows('wanted') }} from feeds
),

usual as (
    {% set columns = {'kind': 'string', 'field': 'string', 'header': 'string', 'preference': 'int'} %}
    select * from {{ qingxi.union_of('headers', columns, by_name=true) }} as seeds
),

headers as (
    select feed, field, {{ qingxi.numbered_rows('declared', 'preference', 'header') }}, true as is_declared
    from wanted
    union all
    select feed, field, 1000 + least(place, 2), header, false
    from (select *, {{ qingxi.numbered_rows('spellings', 'place', 'header') }} from wanted) as spelled
    where is_automatic
    union all
    select wanted.feed, wanted.field, 1002 + coalesce(usual.preference, 0), usual.header, false
    from wanted
    inner join usual on wanted.kind = usual.kind and wanted.field = usual.field
    where wanted.is_automatic
)

select *, {{ qingxi.match_key('header') }} as header_key from headers
