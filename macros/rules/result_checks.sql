{#- 8.7: what must be true of a table's records, as (description, SQL that counts the faults).
    A column that may warn or be filled can rightly hold other values, so it is held only to its type. -#}
{% macro result_checks(table) -%}
    {%- set checks = [] -%}
    {%- for declared in table.columns -%}
        {%- set column = dict(declared, value=declared.stored) -%}
        {%- set faults = [] -%}
        {%- set form = qingxi.result_forms().get(column.type) -%}
        {%- if column.is_required and qingxi.column_action(column, 'required') == 'reject' -%}
            {%- do faults.append(('is missing', column.value ~ ' is null')) -%}
        {%- endif -%}
        {%- if not (column.fill or column.rules.get('agrees_with')) -%}
            {%- for finding in qingxi.value_rules(column) if not finding.rule.endswith('_warned') -%}
                {%- do faults.append(('breaks ' ~ finding.rule.rsplit('_', 1)[0], finding.when)) -%}
            {%- endfor -%}
        {%- endif -%}
        {%- if column.type in ('sex', 'ethnic_group', 'marital_status') -%}
            {%- set codes = '(select code from ' ~ ref('personal_codes') ~ " where code_list = '" ~ column.type ~ "')" -%}
            {%- do faults.append(('is no national code', column.value ~ ' not in ' ~ codes)) -%}
        {%- elif column.type in ('text', 'name') -%}
            {%- do faults.append(('is garbled', qingxi.is_undecodable(column.value) ~ ' or contains(' ~ column.value ~ ", '锟斤拷')")) -%}
        {%- elif form -%}
            {%- do faults.append(('has a wrong form', 'not regexp_full_match(' ~ column.value ~ ", '" ~ form ~ "')")) -%}
        {%- endif -%}
        {%- for what, when in faults -%}
            {%- do checks.append((column.name ~ ' ' ~ what, 'count_if(' ~ when ~ ')')) -%}
        {%- endfor -%}
    {%- endfor -%}
    {%- if table.key -%}
        {%- set key = table.key | map(attribute='stored') | join(', ') -%}
        {%- do checks.append(('the key repeats', 'count(*) - count(distinct (' ~ key ~ '))')) -%}
    {%- endif -%}
    {{ return(checks) }}
{%- endmacro %}


{% macro result_forms() -%}
    {{ return({'id_number': '\\d{17}[\\dX]', 'credit_code': '[0-9A-Y]{18}', 'region': '\\d{6}', 'county': '\\d{6}'}) }}
{%- endmacro %}


{% macro table_check(table, name) %}{{ return(qingxi.as_mapping(table.given.get('checks')).get(name)) }}{% endmacro %}


{#- The records that the last good build published. -#}
{% macro earlier_records(kind) -%}
    (select * from {{ ref('registry_' ~ kind ~ '_store') }} where part_id in (select part_id from {{ ref('parts_before') }}) and fate is null)
{%- endmacro %}
