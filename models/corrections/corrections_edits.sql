{% do qingxi.as_working('corrections') %}

with originals as (
    select *, {{ qingxi.sheet_cells('old_text', 'separator') }} as old_cells
    from {{ ref('corrections_targets') }}
    where fault is null
),

named as (
    select *, {{ qingxi.sheet_names('header', 'greatest(len(header), len(old_cells))') }} as own_names from originals
),

pairs as (
    select
        file_id,
        line,
        separator,
        len(header) as width,
        generate_subscripts(own_names, 1) as position,
        unnest(own_names) as field,
        unnest(old_cells) as old_value,
        unnest(list_transform(own_names, lambda name: cells[list_position(names, lower(name))])) as sheet_value
    from named
),

tidied as (
    select *, coalesce({{ qingxi.sheet_text('old_value') }}, '') as old_shown from pairs
),

-- A cell that the sheet leaves out, or shows as it was, keeps every byte.
compared as (
    select *, sheet_value is not null and not {{ qingxi.is_unedited('old_shown', 'sheet_value') }} as is_edited
    from tidied
),

edited as (
    select
        file_id,
        line,
        separator,
        list(case when is_edited then sheet_value else coalesce(old_value, '') end order by position) as new_cells,
        max(case when position <= width or coalesce(sheet_value, old_value) <> '' then position end) as new_width,
        list({ 'field': field, 'old_value': old_value, 'new_value': nullif(sheet_value, '') } order by position)
        filter (where is_edited) as changes
    from compared
    group by file_id, line, separator
)

select file_id, line, changes, {{ qingxi.joined_line('new_cells[:new_width]', 'separator') }} as new_text
from edited
where changes is not null
