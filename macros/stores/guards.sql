{% macro refuse(reason) %}
    {{ exceptions.raise_compiler_error(
        'Nothing was published: ' ~ reason ~ '. Run `dbt build`, with no selection: it finishes whatever is left to do.'
    ) }}
{% endmacro %}


{#- `dbt run` skips the tests, and `--empty` would store the results of no rows as if they were the files'. -#}
{% macro require_build() %}
    {%- if execute and flags.WHICH != 'build' %}{{ qingxi.refuse('only a tested build publishes') }}{% endif -%}
    {{ return(qingxi.require_rows()) }}
{% endmacro %}


{% macro require_rows() %}
    {%- if execute and invocation_args_dict.get('empty') %}{{ qingxi.refuse('--empty leaves out the rows') }}{% endif -%}
    {{ return('') }}
{% endmacro %}


{#- Stores and commits are only right after everything upstream has run in this same invocation. -#}
{% macro require_whole_build(node, with_tests=false) %}
    {%- if not execute %}{{ return('') }}{% endif -%}
    {%- do qingxi.require_build() -%}
    {%- set upstream = {} -%}
    {%- for id in node.depends_on.nodes recursive -%}
        {%- if id in graph.nodes and id not in upstream -%}
            {%- do upstream.update({id: true}) -%}
            {%- if id != 'model.qingxi.intake_settings' %}{{ loop(graph.nodes[id].depends_on.get('nodes', [])) }}{% endif -%}
        {%- endif -%}
    {%- endfor -%}
    {%- for id in graph.nodes | reject('in', selected_resources) -%}
        {%- set other = graph.nodes[id] -%}
        {%- set parents = other.depends_on.get('nodes', []) | select('in', graph.nodes) | list -%}
        {%- set is_gate = with_tests and other.resource_type == 'test' and parents and parents | reject('in', upstream) | list == [] -%}
        {%- if is_gate or (id in upstream and other.config.materialized != 'ephemeral') -%}
            {{ qingxi.refuse('this run leaves out ' ~ other.name) }}
        {%- endif -%}
    {%- endfor -%}
    {{ return('') }}
{% endmacro %}


{% macro shared_stores() %}{{ return(['file_store', 'ledger_store', 'count_store']) }}{% endmacro %}


{#- Readers never see rows of retired or uncommitted parts, so deleting them can wait for a later build. -#}
{% macro prune_stores(commits) %}
    {%- if not execute %}{{ return('') }}{% endif -%}
    {%- set names = qingxi.shared_stores() + qingxi.models_of('stores') -%}
    {%- for node in graph.nodes.values() if node.name in names and node.config.materialized == 'incremental' %}
        {{ qingxi.delete_others(node.relation_name, 'part_id', qingxi.live_parts(commits)) }}
    {%- endfor %}
    {%- set archive = graph.sources['source.qingxi.qingxi.archive'].relation_name %}
    {{ qingxi.delete_others(archive, 'file_id', '(select file_id from ' ~ qingxi.built('file_store') ~ ')') }}
{% endmacro %}


{#- A post-hook that stops the build with the first `problem` in a model's rows. -#}
{% macro stop_on_problem(relation) %}{{ return(adapter.dispatch('stop_on_problem', 'qingxi')(relation)) }}{% endmacro %}

{% macro default__stop_on_problem(relation) -%}
    select {{ qingxi.fail('min(problem)') }} from {{ relation }} having count(problem) > 0
{%- endmacro %}
