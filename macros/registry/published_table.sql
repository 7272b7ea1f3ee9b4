{#- The third model. An age is worked out when it is read, so that it never goes stale. -#}
{% macro published_table(kind) -%}
{%- if qingxi.switched_off(kind) %}{{ return('') }}{% endif -%}
{%- set table = qingxi.declared_table(kind) -%}
{%- do qingxi.as_published('registry') -%}

select
    {%- for column in table.by_name.values() %}
    {{ qingxi.age_today(column.field ~ '__date') if column.type == 'age' else column.stored }} as {{ column.value }},
    {%- endfor %}
    files.feed,
    files.source_file,
    records.line as source_line,
    {{ qingxi.record_flags(table) }} as flags,
    {
        {%- for column in table.columns %}
        {{ column.value }}: case when {{ column.stored }} is not null then coalesce({{ column.source }}, files.feed) end
        {{- ',' if not loop.last }}
        {%- endfor %}
    } as value_sources
from {{ ref('registry_' ~ kind ~ '_store') }} as records
inner join {{ ref('live_files') }} as files using (file_id)
where records.part_id in {{ qingxi.live_parts() }} and records.fate is null
{%- endmacro %}


{#- A value taken from another row brings its notes along, so a doubt is not lost in the merge. -#}
{% macro record_flags(table) -%}
    list_sort(list_distinct(
        regexp_extract_all(concat(records.notes, records.lent_notes), '\{"rule":"(\w+)"', 1)
        || [case records.decision when 'approve' then 'review_approved' when 'correct' then 'review_corrected' end]
    ))
{%- endmacro %}
