{% do qingxi.as_working('catalog') %}

with removals as (
    {% for model in ['title_rows', 'title_matches', 'resource_rows', 'reports'] %}
    select row_id, rule from {{ ref('catalog_' ~ model) }}
    where rule is not null
    union all
    {% endfor %}
    select row_id, rule from {{ ref('catalog_resource_matches') }}
    where rule = 'resource_duplicate'
),

lists_and_reports as (
    select row_id, notes from {{ ref('catalog_lists') }}
    where rule is null
    union all
    select row_id, notes from {{ ref('catalog_reports') }}
    where rule is null
),

-- An editor's correction can turn a row into a duplicate or into junk, and must still show.
removed_after_review as (
    {% for model in ['catalog_title_rows', 'catalog_resource_rows'] %}
    select row_id, decision, approved_reasons, corrections from {{ ref(model) }}
    where decision is not null and row_id in (select row_id from removals)
    {% if not loop.last %}union all{% endif %}
    {% endfor %}
),

entries as (
    select * from {{ ref('catalog_marks') }}
    union all by name
    select * from removals
    union all by name
    select row_id, rule, if(unread_capacity is null, null, 'capacity') as field, unread_capacity as old_value
    from {{ ref('catalog_lists') }}
    where rule is not null
    union all by name
    select * from {{ qingxi.review_entries('removed_after_review', 'row_id') }}
    union all by name
    select * from {{ qingxi.noted_entries('lists_and_reports', 'row_id') }}
    union all by name
    select
        row_id,
        case when resource_id is null then 'distribute_unmatched' else 'distribute_size_unknown' end as rule
    from {{ ref('catalog_located_reports') }}
    where resource_id is null or coalesce(size, resource_size) is null
    union all by name
    select distinct row_id, rule from {{ ref('catalog_plan_store') }}
    where part_id = {{ qingxi.catalog_part() }} and rule is not null
)

select files.part_id, files.file_id, entries.row_id % {{ qingxi.id_base() }} as line, entries.*, null as raw
from entries
inner join {{ ref('intake_files') }} as files on entries.row_id // {{ qingxi.id_base() }} = files.file_id
