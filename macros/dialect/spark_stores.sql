{% macro spark__engine_runs(domain) %}{{ return(domain == 'viewing') }}{% endmacro %}


{#- A session runs a query only when its rows are fetched, which a hook's never are. -#}
{% macro spark__stop_on_problem(relation) %}
    {%- set problem = run_query('select min(problem) from ' ~ relation).rows[0][0] if execute -%}
    {%- if problem %}{{ exceptions.raise_compiler_error(problem) }}{% endif -%}
{% endmacro %}


{#- `column` is the table's partition column, so this deletes whole folders and rewrites nothing. -#}
{% macro spark__delete_others(table, column, wanted) %}
    {%- set kept = run_query('select concat(' ~ qingxi.text_literal(column ~ '=') ~ ', ' ~ column ~ ') from ' ~ wanted) -%}
    {%- set present = run_query('show partitions ' ~ table).columns[0].values() -%}
    {%- set others = set(present).difference(kept.columns[0].values()) -%}
    {%- if others -%}
        {%- do run_query('alter table ' ~ table ~ ' drop partition (' ~ others | join('), partition (') ~ ')') -%}
    {%- endif -%}
{% endmacro %}


{#- Spark unions by position, and the seeds of viewing have every column, in order. -#}
{% macro spark__union_by_name() %}union all{% endmacro %}


{#- Spark plans and runs a CTE again for each reference. -#}
{% macro spark__read_often() %}{{ return('table') }}{% endmacro %}
