{% macro corrections_kinds() %}
    {{ return({
        'corrections': {
            'fields': ['feed', 'source_file', 'source_line', 'file_hash', 'line_hash', 'corrected_by'],
            'required': [['file_hash'], ['source_line']],
            'grain': 'lookup',
        },
    }) }}
{% endmacro %}


{% macro corrections_models() %}
    {{ return({
        'rules': ['corrections_rules'],
        'stores': ['correction_store'],
        'entries': ['corrections_entries'],
        'fates': ['corrections_fates'],
    }) }}
{% endmacro %}


{#- Corrections keep applying when their feed is left out, and what the warehouse holds is not known at parse time. -#}
{% macro corrections_runs() %}{{ return(true) }}{% endmacro %}


{#- A removal, or corrections and decisions declared alone, may concern any domain. -#}
{% macro reaches_every_domain() %}
    {%- set feeds = var('feeds', none) -%}
    {%- set kinds = feeds.values() | map(attribute='kind', default='viewing') | list if feeds is mapping else [] -%}
    {%- set may_remove_from_any = var('remove', none) and not var('remove').viewing_only | default(false) -%}
    {{ return(may_remove_from_any or kinds and not kinds | reject('in', ['corrections', 'decisions']) | list) }}
{% endmacro %}


{% macro correction_columns() %}
    {{ return({
        'part_id': 'bigint', 'file_id': 'bigint', 'line': 'bigint', 'fault': 'string', 'status': 'string',
        'corrected_by': 'string', 'feed': 'string', 'source_file': 'string', 'file_hash': 'string',
        'target_part_id': 'bigint', 'target_file_id': 'bigint', 'target_line': 'bigint', 'old_text': 'string',
        'new_text': 'string', 'changes': 'struct(field string, old_value string, new_value string)[]',
    }) }}
{% endmacro %}


{#- The corrections that this build applies. -#}
{% macro applied_corrections() -%}
    (select * from {{ ref('correction_store') }} where status = 'applied' and {{ qingxi.is_of_this_build('part_id') }})
{%- endmacro %}


{#- Who made each published correction, by the file and line that it replaced. -#}
{% macro correctors() -%}
    {%- if not qingxi.runs('corrections') -%}
        {{ return(qingxi.no_rows({'file_id': 'bigint', 'line': 'bigint', 'corrected_by': 'string'})) }}
    {%- endif -%}
    (
        select target_file_id as file_id, target_line as line, corrected_by, new_text
        from {{ ref('correction_store') }}
        where status = 'applied' and part_id in {{ qingxi.live_parts() }}
    )
{%- endmacro %}
