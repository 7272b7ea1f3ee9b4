{% macro entry_columns() %}
    {{ return({
        'file_id': 'bigint', 'line': 'bigint', 'rule': 'string', 'field': 'string', 'old_value': 'string', 'new_value': 'string'
    }) }}
{% endmacro %}


{#- What happened to one row's values, as one text: null for the clean rows, so that storing it costs next to nothing.
    Each of `notes` is (condition, rule, field, old value, new value). -#}
{% macro notes(notes) -%}
    nullif(concat_ws(
        chr(30)
        {%- for condition, rule, field, old, new in notes %},
        case when {{ condition }} then {{ qingxi.json_of({
            'rule': rule, 'field': qingxi.text_literal(field), 'old': 'cast(' ~ old ~ ' as string)', 'new': 'cast(' ~ new ~ ' as string)'
        }) }} end
        {%- endfor %}
    ), '')
{%- endmacro %}


{#- GY/T 418 6.1.1 and 6.1.2: the notes of what clean_text did to a field. -#}
{% macro text_notes(field, raw, cleaned) %}
    {{ return([
        (cleaned ~ ' is null and ' ~ qingxi.is_undecodable(raw), "'field_undecodable'", field, raw, 'null'),
        (cleaned ~ ' <> ' ~ raw ~ ' and contains(' ~ cleaned ~ ', chr(92))', "'characters_escaped'", field, raw, cleaned),
    ]) }}
{% endmacro %}


{% macro noted_rules(notes) -%}
    {{ qingxi.list_join(qingxi.list_transform(qingxi.pieces_of(notes, 30), '_note', qingxi.json_text('_note', 'rule')), "','") }}
{%- endmacro %}


{#- One row for each note of `relation`, with its `keys`. -#}
{% macro noted_entries(relation, keys) -%}
    (
        select
            {{ keys }},
            {{ qingxi.json_text('note', 'rule') }} as rule,
            {{ qingxi.json_text('note', 'field') }} as field,
            {{ qingxi.json_text('note', 'old') }} as old_value,
            {{ qingxi.json_text('note', 'new') }} as new_value
        from (
            select {{ keys }}, {{ qingxi.each_of(qingxi.pieces_of('notes', 30)) }} as note
            from {{ relation }}
            where notes is not null
        ) as noted
    )
{%- endmacro %}


{#- Entries that domains work out from their own stores when asked. A domain that is off keeps its view. -#}
{% macro derived_entries() -%}
    {%- set columns = qingxi.entry_columns() -%}
    (
        select * from {{ qingxi.no_rows(columns) }} as none_yet
        {%- for domain in qingxi.domains() -%}
        {%- for name in qingxi.described(domain, 'models').get('derived_entries', []) -%}
        {%- set view = ref(name) if qingxi.runs(domain) else qingxi.built(name) -%}
        {%- if view %}
        union all
        select {{ qingxi.typed(columns) }} from {{ view }}
        {%- endif -%}
        {%- endfor -%}
        {%- endfor %}
    )
{%- endmacro %}


{#- Comma-separated rule ids, any of them null, as one sorted list. -#}
{% macro flag_list(texts) -%}
    {%- call(text) qingxi.let("concat_ws(',', " ~ texts | join(', ') ~ ')', '_flags') -%}
        {%- set flags = qingxi.list_filter(qingxi.pieces_of(text, 44), '_flag', "_flag <> ''") -%}
        case when contains({{ text }}, ',') then array_sort(array_distinct({{ flags }})) else {{ flags }} end
    {%- endcall -%}
{%- endmacro %}
