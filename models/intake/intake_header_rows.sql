-- The header is the line, under the separator, that names the most fields. What stands above it is a title.
with files as (
    select
        *,
        coalesce(own_separator, {{ qingxi.json_text('settings', 'separator') }}) as known_separator,
        coalesce({{ qingxi.json_list('settings', 'header') }}, own_header) as given_header
    from {{ ref('intake_deliveries') }}
    where is_due and line_count > 0
),

head_lines as (
    select file_id, feed, known_separator, given_header, line, {{ qingxi.list_item('head_texts', 'place') }} as text
    from (select *, {{ qingxi.numbered_rows('head_lines', 'place', 'line') }} from files) as numbered
),

separators as (
    {% set usual = qingxi.list_of(["','", 'chr(9)', "';'", "'|'", "'，'"]) %}
    select
        *,
        {{ qingxi.list_rows(
            'case when known_separator is null then ' ~ usual ~ ' else ' ~ qingxi.list_of(['known_separator']) ~ ' end'
        ) }} as mark
    from head_lines
),

candidates as (
    select file_id, feed, line, text, mark, given_header, {{ qingxi.split_line('text', 'mark') }} as cells
    from separators
    where contains(text, mark) or mark = coalesce(known_separator, ',')
),

-- Whole lines are folded at once: folding each cell of 5,000 files would take seconds.
cell_keys as (
    select
        file_id,
        feed,
        line,
        mark,
        {{ qingxi.list_rows(
            qingxi.pieces_of(qingxi.match_key(qingxi.list_join('cells', qingxi.text_literal('\uffff'))), 65535)
        ) }} as header_key
    from candidates
),

matches as (
    select file_id, line, mark, count(distinct header_key) as fields_named
    from cell_keys
    semi join {{ ref('intake_wanted_headers') }} using (feed, header_key)
    group by all
),

measured as (
    select
        *,
        {{ qingxi.list_length(qingxi.list_filter('cells', '_cell', qingxi.trim_spaces('_cell') ~ " <> ''")) }} as filled
    from candidates
    left join matches using (file_id, line, mark)
    where cells is not null
),

headers as (
    select * from measured
    qualify row_number() over (
            partition by file_id
            order by
                {{ qingxi.list_length('cells') }} = {{ qingxi.list_length('given_header') }} desc nulls last,
                fields_named desc nulls last,
                case when fields_named > 0 then line end nulls last,
                filled desc,
                line asc,
                mark asc
        ) = 1
),

-- Joined files can have rows above the header. A line that is mostly filled and holds a digit is no title.
rows_above as (
    select above.file_id, min(above.line) as first_row
    from measured as above
    inner join headers on above.file_id = headers.file_id and above.mark = headers.mark
    where
        above.line < headers.line and above.filled >= 3 and 2 * above.filled > headers.filled
        and {{ qingxi.regex_matches('above.text', '[0-9]') }}
    group by above.file_id
)

select
    file_id,
    mark as separator,
    coalesce(given_header, cells) as header,
    case when given_header is null then coalesce(first_row - 1, line) else 0 end as header_line,
    case when given_header is null then text end as header_text
from headers
left join rows_above using (file_id)
