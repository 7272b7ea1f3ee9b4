-- A kind that is cleaned whole is due when one of its files is, when its domain's are, or when a file has gone.
with kinds as (
    select * from (values
        ('', '', '', 0)
        {% for name, kind in qingxi.kinds().items() if qingxi.runs(kind.domain) %}
        , ('{{ name }}', '{{ kind.domain }}', '{{ kind.get("grain", "domain") }}', {{ loop.index }})
        {% endfor %}
    ) as declared (kind, domain, grain, number)
    where grain in ('kind', 'domain')
),

files as (
    select file_id, kind, is_due from {{ ref('intake_files') }}
),

changed as (
    select kind from files where is_due
    union
    select kind
    from {{ qingxi.stored_before('file_store', {'file_id': 'bigint', 'kind': 'string'}) }} as earlier
    where file_id not in (select file_id from files)
),

marked as (
    select *, kind in (select kind from changed) as has_changed from kinds
)

select
    kind,
    domain,
    case when grain = 'kind' then has_changed else bool_or(has_changed) over (partition by domain, grain) end as is_due,
    {{ qingxi.part_id('tables', 'number') }} as part_id
from marked
