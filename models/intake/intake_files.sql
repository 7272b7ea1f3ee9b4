{% do qingxi.as_working(none, 'table') %}

with deliveries as (
    select * exclude (problem) from {{ ref('intake_deliveries') }}
),

header_rows as (
    select * from {{ ref('intake_header_rows') }}
)

select
    deliveries.*,
    deliveries.name || coalesce('#' || deliveries.sheet, '') as source_file,
    header_rows.separator,
    header_rows.header,
    coalesce(header_rows.header_line, 0) as header_line,
    header_rows.header_text,
    len(header_rows.header) as width,
    -- A row may stop before the header's unnamed last columns. Formats that name their own columns may stop anywhere.
    case
        when deliveries.own_header is not null then 0
        else list_max(list_transform(header_rows.header, lambda name, n: case when trim(name) <> '' then n end))
    end as least_width,
    deliveries.line_count
    - len(list_filter(deliveries.head_lines, lambda line: line <= coalesce(header_rows.header_line, 0))) as row_count
from deliveries
left join header_rows using (file_id)
