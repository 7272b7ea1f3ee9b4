{#- The first of a table's three models: one row for each input row, with its values, its fate and its notes.
    The steps follow the standard. Each rule is a macro in macros/rules/. -#}
{% macro checked_table(kind) -%}
{%- if qingxi.switched_off(kind) %}{{ return('') }}{% endif -%}
{%- set table = qingxi.declared_table(kind) -%}
{%- do qingxi.as_working('registry') -%}
{%- set found = qingxi.table_findings(table) -%}

with staged as {{ qingxi.staged_table(table) }},

-- 8.5.3.1 Width, stray characters, and values in the wrong column
tidied as {{ qingxi.with_findings('staged', found.tidy) }},
{% for findings in found.moves %}
moved_{{ loop.index }} as {{ qingxi.with_findings('tidied' if loop.first else 'moved_' ~ loop.index0, findings) }},
{% endfor %}
prepared as materialized (
    select
        * exclude ({% for field in table.fields %}"{{ field }}", {{ field }}__is_plain{{ ', ' if not loop.last }}{% endfor %})
        {%- for column in table.columns if column.type == 'county' %},
        {{ qingxi.address_head(column.text) }} as {{ column.name }}__head
        {%- endfor %}
    from {{ 'moved_' ~ found.moves | length if found.moves else 'tidied' }}
),

-- 8.6 Types and national codes
converted as {{ qingxi.converted_rows(table, 'prepared') }},

-- 8.2 Filters
filtered as {{ qingxi.with_findings('converted', found.exclusions) }},

-- 8.3 Checks, each with its action from 8.5.3.3
typed as {{ qingxi.with_findings('filtered', found.types) }},

valid as {{ qingxi.with_findings('typed', found.checks) }},

plausible as {{ qingxi.with_findings('valid', found.outliers) }},

-- 8.5.2, 8.5.3.2 Gaps and contradictions that the row itself can settle
repaired as {{ qingxi.with_findings('plausible', found.repairs) }},

judged as {{ qingxi.with_findings('repaired', found.conditions) }},

complete as materialized (
    select
        file_id, line, row_id, feed, feed__authority, feed__build, row__fate, row__notes,
        item_id, decision, approved_reasons, corrections
        {%- for column in table.columns %}, {{ column.value }}{% endfor %}
    from {{ qingxi.with_findings('judged', found.required) }}
),

-- 8.5.4 One record for each key
merged as {{ qingxi.merged_rows(table, 'complete') }},

-- 8.5.2.2 b Estimates, where declared
surrounded as (
    select
        *
        {%- for column in table.columns if column.fill.get('neighbours') %},
        {{ qingxi.mean_of_neighbours(column) }} as {{ column.name }}__between
        {%- endfor %}
    from merged
)

select * from {{ qingxi.with_findings('surrounded', found.estimates) }}
{%- endmacro %}


{% macro table_findings(table) -%}
    {%- set found = {
        'tidy': [], 'moves': [], 'exclusions': [], 'types': [], 'checks': [], 'outliers': [], 'repairs': [],
        'conditions': [], 'required': [], 'estimates': [],
    } -%}
    {%- for column in table.columns | unique(true, 'field') %}{% do found.tidy.extend(qingxi.rule_tidy(column)) %}{% endfor -%}
    {%- for column in table.columns -%}
        {%- for other in qingxi.as_list(column.rules.get('found_in')) | map('string') | select('in', table.by_name) -%}
            {%- do found.moves.append(qingxi.rule_found_in(column, table.by_name[other])) -%}
        {%- endfor -%}
        {%- do found.types.extend(qingxi.rule_type(column)) -%}
        {%- do found.checks.extend(qingxi.value_rules(column)) -%}
        {%- if column.rules.get('outlier') %}{% do found.outliers.append(qingxi.rule_outlier(column, 'valid')) %}{% endif -%}
        {%- if column.rules.get('agrees_with') %}{% do found.repairs.append(qingxi.rule_agrees_with(table, column)) %}{% endif -%}
        {%- if qingxi.is_estimated(column) -%}
            {%- do found.estimates.append(qingxi.rule_fill_by_estimate(column, 'merged')) -%}
        {%- elif column.fill -%}
            {%- do found.repairs.append(qingxi.rule_fill_from_row(table, column)) -%}
        {%- endif -%}
        {%- if column.is_required %}{% do found.required.append(qingxi.rule_required(column)) %}{% endif -%}
    {%- endfor -%}
    {%- for name, sql in qingxi.as_mapping(table.given.get('exclude')).items() -%}
        {%- do found.exclusions.append(qingxi.rule_exclude(name, sql)) -%}
    {%- endfor -%}
    {%- for name, condition in qingxi.as_mapping(table.given.get('conditions')).items() -%}
        {%- do found.conditions.append(qingxi.rule_condition(table, name, condition)) -%}
    {%- endfor -%}
    {{ return(found) }}
{%- endmacro %}
