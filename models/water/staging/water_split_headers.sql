{% do qingxi.as_working('water', 'table') %}
{{ config(post_hook='{{ qingxi.stop_on_problem(this) }}') }}

-- A merged cell over several columns may name their indicator, station, sample point or unit, or only a class of them.
with files as (

    select file_id, feed, kind, source_file, header, header_line
    from {{ ref('intake_files') }}
    where header_text is not null

),

cells as (

    select
        near.*,
        files.kind,
        columns.field,
        trim(files.header[near.position]) as heading,
        coalesce(trim(files.header[near.position + 1]), '') as next_heading,
        len(list_filter(files.header, lambda name: trim(name) = heading)) > 1 as is_repeated,
        unpivoted.header_names is not null as is_unpivoted,
        {{ qingxi.water_unit_key(qingxi.header_note('near.text')) }} as note_key
    from {{ ref('water_cells_near_header') }} as near
    inner join files using (file_id)
    left join {{ ref('intake_columns') }} as columns using (file_id, position)
    left join {{ ref('water_value_columns') }} as unpivoted using (file_id, position)

),

-- The header is the upper row if the next has no key of its own, and has names under a cell that spans them.
upper_rows as (

    select file_id, line, position, heading as merged_cell
    from cells
    where is_under
    window beside as (partition by file_id order by position)
    qualify
        bool_or(
            case
                when field in ('measured_at', 'period') then not regexp_matches(coalesce(text, ''), '\d')
                when field in ('facility_id', 'device_id') then coalesce(text, heading) = heading
            end
        ) over (partition by file_id)
        and heading <> '' and next_heading in ('', heading)
        and text <> lead(text) over beside and not (is_unit and lead(is_unit) over beside)
        and (
            field is not null or is_unpivoted
            or (kind, cell_key) in (select (kind, header) from {{ ref('water_headers') }})
        )

),

-- It is the lower row if a cell above it holds a unit for some columns, or tells apart columns of one name.
lower_rows as (

    select file_id, line, position, text as merged_cell
    from cells
    where not is_under and text is not null
    qualify
        is_unpivoted and heading <> '' and (is_repeated or is_unit or {{ qingxi.water_is_unit('note_key') }})
        and not bool_or(regexp_matches(text, '[单單]位')) over (partition by file_id, line)

)

select
    file_id,
    concat(
        'Feed ', feed, ', ', source_file, ': its header has two rows, lines ', least(line, header_line), ' and ',
        greatest(line, header_line), ', in which ', merged_cell, ' stands over other names. Join them into one row,',
        ' or list every column''s name, with its unit, in the feed''s header setting'
    ) as problem
from (
    select * from upper_rows
    union all
    select * from lower_rows
) as found
inner join files using (file_id)
qualify row_number() over (partition by file_id order by line, position) = 1
