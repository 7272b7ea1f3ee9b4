{#- 8.3.1 a -#}
{% macro rule_required(column) -%}
    {{ return(qingxi.violation('missing_value', column, 'required', column.value ~ ' is null', old=column.text)) }}
{%- endmacro %}


{#- 8.3.1 b. A number is the exact length. -#}
{% macro rule_length(column) -%}
    {%- set given = column.rules['length'] -%}
    {%- set limits = given if given is mapping else {'min': given, 'max': given} -%}
    {%- set when -%}
        length({{ column.value }}::varchar) not between {{ limits.get('min') or 0 }} and {{ limits.get('max') or 2 ** 31 }}
    {%- endset -%}
    {{ return(qingxi.violation('wrong_length', column, 'length', when)) }}
{%- endmacro %}


{#- 8.3.1 d -#}
{% macro rule_pattern(column) -%}
    {%- set when = 'not ' ~ qingxi.matches_pattern(column, column.value ~ '::varchar') -%}
    {{ return(qingxi.violation('wrong_pattern', column, 'pattern', when)) }}
{%- endmacro %}


{% macro matches_pattern(column, text) -%}
    regexp_full_match({{ text }}, {{ qingxi.text_literal(column.rules.pattern | string) }})
{%- endmacro %}


{#- 8.3.1 d -#}
{% macro rule_values(column) -%}
    {%- set when -%}
        {{ column.value }} not in (
        {%- for value in qingxi.as_list(column.rules['values']) -%}
            {{ qingxi.typed_literal(column, value) }}{{ ', ' if not loop.last }}
        {%- endfor -%}
        )
    {%- endset -%}
    {{ return(qingxi.violation('unknown_code', column, 'values', when)) }}
{%- endmacro %}


{#- 8.5.3.3 -#}
{% macro rule_range(column) -%}
    {%- set limits = qingxi.as_mapping(column.rules.range) -%}
    {%- set low = 'null' if limits.get('min') is none else qingxi.typed_literal(column, limits.min) -%}
    {%- set high = 'null' if limits.get('max') is none else qingxi.typed_literal(column, limits.max) -%}
    {{ return(qingxi.outside_limits('out_of_range', column, 'range', low, high)) }}
{%- endmacro %}


{% macro outside_limits(check, column, setting, low, high) -%}
    {%- set when %}({{ column.value }} < {{ low }} or {{ column.value }} > {{ high }}){% endset -%}
    {%- set clamped %}cast(least(greatest({{ column.value }}, {{ low }}), {{ high }}) as {{ column.sql_type }}){% endset -%}
    {{ return(qingxi.violation(check, column, setting, when, clamped=clamped)) }}
{%- endmacro %}


{#- 8.5.3.2 d, by the modified z-score: 0.6745 (x - median) / MAD. Where most values are equal, MAD is 0 and says nothing. -#}
{% macro rule_outlier(column, rows) -%}
    {%- set score = 3.5 if column.rules.outlier is true else column.rules.outlier -%}
    {%- set limits = [] -%}
    {%- for sign in '-+' -%}
        {%- set limit -%}
            (select median({{ column.value }}::double) {{ sign }} {{ score }} / 0.6745 * nullif(mad({{ column.value }}::double), 0)
            from {{ rows }} where row__fate is null)
        {%- endset -%}
        {%- do limits.append(limit) -%}
    {%- endfor -%}
    {{ return(qingxi.outside_limits('outlier', column, 'outlier', limits[0], limits[1])) }}
{%- endmacro %}


{#- 8.5.3.2 b -#}
{% macro rule_references(column) -%}
    {%- set target = column.rules.references | string -%}
    {%- set when = 'false' -%}
    {%- if target in qingxi.registry_tables() -%}
        {%- set when -%}
            {{ column.value }} is not null and {{ column.value }} not in (
                select {{ qingxi.declared_table(target).key | map(attribute='stored') | join(', ') }}
                from {{ qingxi.new_records(target) }}
            )
        {%- endset -%}
    {%- endif -%}
    {{ return(qingxi.violation('unknown_reference', column, 'references', when)) }}
{%- endmacro %}


{% macro value_rules(column, with_references=true) -%}
    {%- set findings = [] -%}
    {%- for setting, rule in [
        ('length', qingxi.rule_length), ('pattern', qingxi.rule_pattern), ('values', qingxi.rule_values),
        ('range', qingxi.rule_range), ('references', qingxi.rule_references),
    ] if column.rules.get(setting) and (with_references or setting != 'references') -%}
        {%- do findings.append(rule(column)) -%}
    {%- endfor -%}
    {{ return(findings) }}
{%- endmacro %}
