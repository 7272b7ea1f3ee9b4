{% do qingxi.as_working(none, 'table') %}
{{ config(post_hook='{{ qingxi.stop_on_problem(this) }}') }}

with files as (
    select *, loaded_by_build = part_id // {{ qingxi.id_base() }} as is_new
    from {{ ref('intake_files') }}
    where is_due and line_count > 0
),

matched as (
    select * from {{ ref('intake_matched_headers') }}
),

mappings as (
    select wanted.*, matched.position, matched.header, matched.rival, matched.is_declared
    from (select file_id, feed, is_new, unnest(wanted, recursive := true) from files) as wanted
    left join matched using (file_id, field)
),

problems as (
    select file_id, 1 as urgency, format(
        'it has no column {}. Correct the feed''s {}', declared[1],
        case when field like 'keep:%' then 'keep' when field like 'irrelevant:%' then 'irrelevant' else 'columns' end
    ) as problem
    from mappings
    where len(declared) > 0
    -- History may lack a column that the provider added later.
    qualify is_declared is null and is_new or not is_declared and is_new
        or not coalesce(bool_or(is_declared) over (partition by feed, field), false)

    union all
    select file_id, 3, format(
        'both {} and {} could be {}. Choose, as in columns: {{ "{{" }}{}: {}{{ "}}" }}', header, rival, field, field, header
    )
    from mappings
    where rival is not null

    union all
    select file_id, 2, format(
        'no column gives {}. Name it, as in columns: {{ "{{" }}{}: their_header{{ "}}" }}', array_to_string(one_of, ' or '), one_of[1]
    )
    from (select file_id, unnest(json_extract(settings, 'required')::varchar[][]) as one_of from files)
    left join (
        select file_id, list(field) filter (where position is not null or is_computed) as given from mappings group by all
    ) using (file_id)
    where not coalesce(list_has_any(given, one_of), false)
),

messages as (
    select file_id, format(
        'Feed {}, {}: {}. Its headers are: {}', feed, source_file, problem, left(array_to_string(coalesce(header, []), ', '), 400)
    ) as problem
    from problems
    inner join files using (file_id)
    qualify row_number() over (order by file_id, urgency, problem) = 1
)

select file_id, field, position, is_computed, constant, value_map, problem
from mappings
left join messages using (file_id)
