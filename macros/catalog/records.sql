{% macro catalog_files() -%}
(
    select
        file_id,
        kind,
        source_file,
        loaded_at,
        {{ qingxi.json_text('settings', 'time_format') }} as time_format,
        {{ qingxi.json_text('settings', 'timezone') }} as source_zone,
        cast(dense_rank() over (
            partition by kind order by loaded_by_build, {{ qingxi.json_text('settings', 'existing') }} = 'false'
        ) as integer) as batch
    from {{ ref('intake_files') }}
)
{%- endmacro %}


{# Counted as crawled, so that an editor's correction does not change which duplicate stays. #}
{% macro fullness(fields) -%}
    {% for field in fields %}cast({{ field }} is not null as integer) + {% endfor -%}
    coalesce(list_sum(list_transform(corrections, lambda c: sign(strlen(coalesce(c.old_value, ''))) - sign(strlen(c.new_value)))), 0)
{%- endmacro %}


{# `crawled` is a struct of the row's fields before cleaning. #}
{% macro unreadable_cases(fields) %}
    {% set cases = [] %}
    {% for field in fields %}
        {% set condition = 'case when ' ~ field ~ ' is null then ' ~ qingxi.has_content('crawled.' ~ field) ~ ' end' %}
        {% do cases.append((condition, "'catalog_unreadable_value'", field, 'crawled.' ~ field, 'null')) %}
    {% endfor %}
    {{ return(cases) }}
{% endmacro %}


{% macro has_content(text) -%}
    not regexp_full_match(lower({{ text }}), '[{{ qingxi.space_characters() }}]*(null|\\n|n/a)?[{{ qingxi.space_characters() }}]*')
{%- endmacro %}


{# `own` names a struct of the values that the kept row came with. #}
{% macro gain_notes(fields, own) -%}
    {%- set cases = [] -%}
    {%- for field in fields -%}
        {%- set before = own ~ '.' ~ field -%}
        {%- do cases.append((before ~ ' is distinct from ' ~ field, "'catalog_gained'", field, before, field)) -%}
    {%- endfor -%}
    {{ qingxi.notes(cases) }}
{%- endmacro %}


{% macro is_corrected(field) -%}
    list_contains(list_transform(corrections, lambda c: c.field), '{{ field }}')
{%- endmacro %}


{% macro fields_struct(fields, template='{}') -%}
    struct_pack({% for field in fields %}"{{ field }}" := {{ template.format('"' ~ field ~ '"') }}{{ ', ' if not loop.last }}{% endfor %})
{%- endmacro %}


{% macro is_on_portal(host, relation) -%}
    coalesce({{ host }} in (
        select host
        from (select distinct {{ host }} as host from {{ relation }}) as hosts
        inner join (select unnest(portals) as portal from {{ ref('catalog_lists') }} where rule is null) as portals
            on ends_with('.' || hosts.host, '.' || portals.portal)
    ), false)
{%- endmacro %}


{% macro catalog_part() -%}
    (select part_id from {{ ref('intake_tables') }} where kind = 'titles')
{%- endmacro %}


{% macro joined_notes() -%}
    nullif(concat_ws(chr(30), {{ varargs | join(', ') }}), '')
{%- endmacro %}


{# Every rule that the ledger shows for a row, as its flags. #}
{% macro with_marks(relation) -%}
(
    select records.*, coalesce(marks.flags, []) as flags, coalesce(doubts.is_open, false) as is_doubted
    from {{ relation }} as records
    left join (
        select row_id, list_sort(list(distinct rule)) as flags from {{ ref('catalog_marks') }} group by row_id
    ) as marks using (row_id)
    left join (
        select distinct row_id, is_open from {{ ref('catalog_doubts') }} where is_open
    ) as doubts using (row_id)
)
{%- endmacro %}
