{#- 8.2 c -#}
{% macro rule_exclude(name, sql) -%}
    {{ return(qingxi.finding('row_excluded', qingxi.user_sql(sql), name | string, ends_row=true)) }}
{%- endmacro %}


{#- 8.5.3.2 a. As in a SQL check constraint, a condition that is null has not failed. -#}
{% macro rule_condition(table, name, given) -%}
    {%- set given = given if given is mapping else {'sql': given} -%}
    {%- set action = given.get('action', 'reject') -%}
    {%- set column = table.by_name.get(given.get('column') | string) -%}
    {{ return(qingxi.finding(
        'failed_condition_' ~ qingxi.action_suffix(action), 'not ' ~ qingxi.user_sql(given.get('sql')),
        column.field if column else name | string, column.value if column else 'null',
        sets={column.value: 'null'} if column and action == 'nullify' else {},
        ends_row=action == 'reject'
    )) }}
{%- endmacro %}


{#- 8.5.3.2 c -#}
{% macro rule_agrees_with(table, column) -%}
    {%- set reliable = qingxi.derived_value(table, column, column.rules.agrees_with) -%}
    {{ return(qingxi.finding(
        'contradiction_settled', column.value ~ ' <> ' ~ reliable, column.field, column.value, reliable,
        sets={column.value: reliable}
    )) }}
{%- endmacro %}


{#- 8.5.2.2 a -#}
{% macro rule_fill_from_row(table, column) -%}
    {%- set value = qingxi.derived_value(table, column, column.fill.get('from') or column.fill) -%}
    {{ return(qingxi.filling('filled_from_fields', column, value)) }}
{%- endmacro %}


{% macro filling(rule, column, value, also_sets={}) -%}
    {%- set when %}case when {{ column.value }} is null then {{ value }} is not null end{% endset -%}
    {{ return(qingxi.finding(rule, when, column.field, new=value, sets=dict(also_sets, **{column.value: value}))) }}
{%- endmacro %}


{#- `origin` is {sql: ...} or another column. An ID number gives the part of itself that suits the column's type. -#}
{% macro derived_value(table, column, origin) -%}
    {%- set other = table.by_name.get(origin | string) -%}
    {%- set value = other.value if other else qingxi.user_sql(qingxi.as_mapping(origin).get('sql')) -%}
    {%- if other and other.type == 'id_number' -%}
        {%- set born = qingxi.id_birth_date(value) -%}
        {%- set value = {'date': born, 'sex': qingxi.id_sex_code(value), 'integer': qingxi.age_today(born)}.get(column.type, value) -%}
    {%- endif -%}
    try_cast({{ value }} as {{ column.sql_type }})
{%- endmacro %}


{% macro age_today(birth_date) -%}
    (year({{ qingxi.local_today() }}) - year({{ birth_date }})
        - (strftime({{ qingxi.local_today() }}, '%m%d') < strftime({{ birth_date }}, '%m%d'))::integer)
{%- endmacro %}


{#- 8.5.2.2 b, d. These invent a value, so they come last: after every feed has had its say. -#}
{% macro rule_fill_by_estimate(column, rows) -%}
    {%- set value = column.value -%}
    {%- set known = 'from ' ~ rows ~ ' where row__fate is null and ' ~ value ~ ' is not null' -%}
    {%- set method = column.fill | select('in', ['mean', 'median', 'mode', 'neighbours', 'value']) | first -%}
    {%- set estimate = {
        'mean': '(select avg(' ~ value ~ ' order by ' ~ value ~ ') ' ~ known ~ ')',
        'median': '(select median(' ~ value ~ ') ' ~ known ~ ')',
        'mode': '(select ' ~ value ~ ' ' ~ known ~ ' group by 1 order by count(*) desc, 1 limit 1)',
        'neighbours': column.name ~ '__between',
        'value': qingxi.typed_literal(column, column.fill.get('value')),
    }[method] -%}
    {{ return(qingxi.filling(
        'filled_with_' ~ ('constant' if method == 'value' else method), column,
        'cast(' ~ estimate ~ ' as ' ~ column.sql_type ~ ')', {column.source: "'(estimated)'"}
    )) }}
{%- endmacro %}


{% macro is_estimated(column) -%}
    {{ return(column.fill | select('in', ['mean', 'median', 'mode', 'neighbours', 'value']) | list | length > 0) }}
{%- endmacro %}


{#- The mean of the nearest values before and after. A gap at either end of a series stays a gap. -#}
{% macro mean_of_neighbours(column) -%}
    {%- set time = '"' ~ column.fill.neighbours ~ '"' -%}
    {%- set series -%}
        partition by row__fate is null, {{ time }} is null
        {%- for name in qingxi.as_list(column.fill.get('per')) %}, "{{ name }}"{% endfor %}
        order by {{ time }}, {{ column.value }} nulls last
    {%- endset -%}
    case when {{ time }} is not null then (
        lag({{ column.value }} ignore nulls) over ({{ series }}) + lead({{ column.value }} ignore nulls) over ({{ series }})
    ) / 2 end
{%- endmacro %}
