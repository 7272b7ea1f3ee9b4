{#- The second model. Every input row is stored once, so that the records and the ledger come from the same rows.
    A column is stored under its name and type: a changed type adds a column, and disturbs nothing that is published. -#}
{% macro stored_table(kind) -%}
{%- if qingxi.switched_off(kind) %}{{ return('') }}{% endif -%}
{%- set table = qingxi.declared_table(kind) -%}
{%- do qingxi.as_store('registry') -%}
{%- set has_doubt = "regexp_matches(row__notes, '\"rule\":\"" ~ qingxi.doubt_rules() ~ "\"')" -%}
{%- set label = table.identity or (table.key + table.columns) | first -%}

select
    (select part_id from {{ ref('intake_tables') }} where kind = '{{ kind }}') as part_id,
    file_id,
    line,
    row__fate as fate,
    case when row__notes <> '' then substr(row__notes, 2) end as notes,
    row__lent_notes as lent_notes,
    decision,
    approved_reasons,
    corrections,
    case when row__notes <> '' and (row__fate is null or row__fate in ('duplicate_merged', 'identity_conflict')) then
        case when {{ has_doubt }} then json_object(
            'item_id', item_id,
            'label', {{ qingxi.shown_value(label, label.value) if label }},
            'record', json_object(
                {%- for column in table.columns | unique(true, 'field') %}
                {{ qingxi.text_literal(column.field) }}, {{ qingxi.shown_value(column, qingxi.value_or_unread(column)) }}{{ ',' if not loop.last }}
                {%- endfor %}
            )
        )::varchar end
    end as review
    {%- for column in table.columns %},
    case when row__fate is null then {{ column.value }} end as {{ column.stored }}
    {%- endfor %}
    {%- for field in table.fields %},
    {{ field }}__source
    {%- endfor %}
from {{ ref('registry_' ~ kind ~ '_checked') }}
{%- endmacro %}


{% macro shown_value(column, value) -%}
    {%- call(text) qingxi.let('cast(' ~ value ~ ' as varchar)', '_shown') -%}
        {{ qingxi.mask_value(text) if column.is_private else qingxi.mask_numbers(text) if column.type in ('text', 'name') else text }}
    {%- endcall -%}
{%- endmacro %}


{#- A reviewer needs to see the text that could not be read, which only its note still has. -#}
{% macro value_or_unread(column) -%}
    {%- set note = "nullif(regexp_extract(row__notes, '\\{\"rule\":\"\\w+_warned\",\"field\":\"" ~ column.field ~ "\"[^\\x1E]*'), '')" -%}
    coalesce(cast({{ column.value }} as varchar), {{ qingxi.json_text(note, 'old') }})
{%- endmacro %}


{#- The records of a table that this build has made. -#}
{% macro new_records(kind) -%}
    (select * from {{ ref('registry_' ~ kind ~ '_store') }} where {{ qingxi.is_of_this_build('part_id') }} and fate is null)
{%- endmacro %}


{#- What every table's store has in common, for all of them. -#}
{% macro registry_rows() -%}
(
    {%- for kind in qingxi.registry_tables() %}
    {{ 'union all ' if not loop.first }}select
        {{ qingxi.text_literal(kind | string) }} as kind, part_id as table_part_id, file_id, line, fate, notes,
        decision, approved_reasons, corrections, review
    from {{ ref('registry_' ~ kind ~ '_store') }}
    {%- endfor %}
)
{%- endmacro %}
