{% do qingxi.as_working('registry') %}

with doubted_rows as (
    select *
    from {{ qingxi.registry_rows() }} as stored
    where {{ qingxi.is_of_this_build('table_part_id') }} and review is not null
),

doubts as (
    select *, field as detail
    from {{ qingxi.noted_entries('doubted_rows', 'kind, table_part_id, file_id, line, approved_reasons, review') }}
    where regexp_full_match(rule, '{{ qingxi.doubt_rules() }}')
)

select
    doubts.table_part_id as part_id,
    {{ qingxi.json_text('doubts.review', 'item_id') }} as item_id,
    doubts.kind,
    {{ qingxi.json_text('doubts.review', 'label') }} as label,
    doubts.rule,
    doubts.detail,
    {{ qingxi.json_text('doubts.review', 'record') }} as record,
    files.feed,
    files.source_file,
    doubts.line as source_line
from doubts
inner join {{ ref('intake_files') }} as files using (file_id)
where not {{ qingxi.is_approved('doubts.rule', 'doubts.detail') }}
