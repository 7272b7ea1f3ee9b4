with cells as (
    select file_id, feed, {{ qingxi.numbered_rows('header', 'position', 'header') }}
    from {{ ref('intake_files') }}
    -- A wide file leaves no column out.
    where {{ qingxi.json_text('settings', 'unpivot') }} is null
),

noted as (
    select * from cells where {{ qingxi.regex_matches('header', '[/／)）\\]］]') }}
)

select noted.file_id, wanted.field, min(noted.header) as header
from noted
anti join {{ ref('intake_matched_headers') }} as taken
    on noted.file_id = taken.file_id and noted.position = taken.position
inner join {{ ref('intake_wanted_headers') }} as wanted
    on noted.feed = wanted.feed and {{ qingxi.header_stem(qingxi.match_key('noted.header')) }} = wanted.header_key
where not wanted.is_declared
group by noted.file_id, wanted.field
