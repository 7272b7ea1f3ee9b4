{% do qingxi.as_working(none, 'table') %}
{{ config(post_hook='{{ qingxi.stop_on_problem(this) }}') }}

with files as (
    select
        *,
        loaded_by_build = {{ qingxi.quotient('part_id', qingxi.id_base()) }} as is_new,
        bool_and(is_due) over (partition by feed) as is_whole_feed_due
    from {{ ref('intake_files') }}
    where line_count > 0
    qualify is_due
),

matched as (
    select * from {{ ref('intake_matched_headers') }}
),

mappings as (
    select wanted.*, matched.position, matched.header, matched.rival, matched.is_declared
    from (select file_id, feed, is_new, is_whole_feed_due, {{ qingxi.struct_rows('wanted') }} from files) as wanted
    left join matched using (file_id, field)
),

problems as (
    select
        file_id, 1 as urgency, concat(
            'it has no column ', {{ qingxi.list_item('declared', 1) }}, '. Correct the feed''s ',
            case
                when field like 'keep:%' then 'keep' when field like 'irrelevant:%' then 'irrelevant' else 'columns'
            end
        ) as problem
    from mappings
    where {{ qingxi.list_length('declared') }} > 0
    -- History may lack a column that the provider added later.
    qualify is_declared is null and is_new or not is_declared and is_new
        or is_whole_feed_due and not coalesce(bool_or(is_declared) over (partition by feed, field), false)

    union all
    select
        file_id, 4, case
            when header = rival then concat('two columns are named ', header, '. Rename one')
            else concat(
                    'both ',
                    header,
                    ' and ',
                    rival,
                    ' could be ',
                    field,
                    '. Choose, as in columns: {',
                    field,
                    ': ',
                    header,
                    '}'
                )
        end
    from mappings
    where rival is not null

    union all
    -- The note may name another unit or meaning, so the column is neither taken nor passed over unasked.
    select
        file_id, 2, concat(
            near.header, ' could be ', field, '. Take it with columns: {', field, ': "', near.header,
            '"}, and set timezone if it names a zone; or leave it out with columns: {', field, ': null}'
        )
    from mappings
    inner join {{ ref('intake_near_misses') }} as near using (file_id, field)
    where
        position is null and is_new
        -- A start and an end need no duration.
        and not (
            field = 'duration' and file_id in (
                select file_id from matched
                where field in ('started_at', 'ended_at')
                group by file_id
                having count(*) = 2
            )
        )

    union all
    select
        file_id, 3, concat(
            'no column gives ', {{ qingxi.list_join('one_of', "' or '") }},
            '. Name it, as in columns: {', {{ qingxi.list_item('one_of', 1) }}, ': their_header}'
        )
    from (select file_id, {{ qingxi.list_rows(qingxi.json_list('settings', 'required', 2)) }} as one_of from files)
    left join (
        select file_id, array_agg(field) as given from mappings where position is not null or is_computed group by all
    ) using (file_id)
    where not coalesce({{ qingxi.list_length('array_intersect(given, one_of)') }} > 0, false)
),

messages as (
    select
        file_id, concat(
            'Feed ', feed, ', ', source_file, ': ', problem, '. Its headers are: ',
            left(coalesce({{ qingxi.list_join('header', "', '") }}, ''), 400)
        ) as problem
    from problems
    inner join files using (file_id)
    qualify row_number() over (order by file_id, urgency, problem) = 1
)

select file_id, field, position, header, is_computed, constant, value_map, problem
from mappings
left join messages using (file_id)
