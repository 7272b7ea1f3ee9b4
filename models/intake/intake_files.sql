{% do qingxi.as_working(none, 'table') %}

with deliveries as (
    select {{ qingxi.all_but('listed', 'problem') }} from {{ ref('intake_deliveries') }} as listed
),

header_rows as (
    select *, {{ qingxi.last_position('header', '_name', qingxi.trim_spaces('_name') ~ " <> ''") }} as last_named
    from {{ ref('intake_header_rows') }}
)

select
    deliveries.*,
    deliveries.name || coalesce('#' || deliveries.sheet, '') as source_file,
    header_rows.separator,
    header_rows.header,
    coalesce(header_rows.header_line, 0) as header_line,
    header_rows.header_text,
    {{ qingxi.list_length('header_rows.header') }} as width,
    -- A row may stop before the header's unnamed last columns. Formats that name their own columns may stop anywhere.
    case
        when deliveries.own_header is not null then 0
        else header_rows.last_named
    end as least_width,
    deliveries.line_count - {{ qingxi.list_length(
        qingxi.list_filter('deliveries.head_lines', '_line', '_line <= coalesce(header_rows.header_line, 0)')
    ) }} as row_count
from deliveries
left join header_rows using (file_id)
