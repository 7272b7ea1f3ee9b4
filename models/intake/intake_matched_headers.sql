with cells as (
    select file_id, feed, {{ qingxi.numbered_rows('header', 'position', 'header') }}
    from {{ ref('intake_files') }}
),

matches as (
    select
        cells.*,
        wanted.field,
        wanted.is_declared,
        2 * wanted.preference + case when cells.header = wanted.header then 0 else 1 end as distance
    from cells
    inner join {{ ref('intake_wanted_headers') }} as wanted
        on cells.feed = wanted.feed and {{ qingxi.match_key('cells.header') }} = wanted.header_key
    -- A header that the user gave to one field is not also guessed for another.
    qualify wanted.is_declared or not bool_or(wanted.is_declared and wanted.field not like '%:%') over (
            partition by cells.file_id, cells.position
        )
),

closest as (
    select * from matches qualify distance = min(distance) over (partition by file_id, field)
)

select
    file_id,
    field,
    min(position) as position,
    min_by(header, position) as header,
    case when min(position) < max(position) then max_by(header, position) end as rival,
    bool_or(is_declared) as is_declared
from closest
group by all
