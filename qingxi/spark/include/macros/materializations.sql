{% materialization table, adapter='qingxi_spark', supported_languages=['sql', 'python'] %}
    {% if model.unique_id == 'model.qingxi.intake_deliveries' %}
        {% call noop_statement('main', 'OK') %}{% endcall %}
        {% do adapter.take_in(ref('intake_settings'), this.incorporate(type='table')) %}
        {{ run_hooks(post_hooks) }}
        {{ return({'relations': [this.incorporate(type='table')]}) }}
    {% elif this.schema == target.schema %}
        {#- dbt-spark drops a table before it builds it, so a failed build would take it from readers. -#}
        {{ return(dbt.materialization_table_default()) }}
    {% else %}
        {{ return(dbt.materialization_table_spark()) }}
    {% endif %}
{% endmaterialization %}


{#- dbt-spark passes over hooks that run after the transaction, as the one that prunes the stores does. -#}
{% materialization incremental, adapter='qingxi_spark' %}
    {% set result = dbt.materialization_incremental_spark() %}
    {% for hook in post_hooks if not hook.transaction %}
        {% set statement = render(hook.sql) | trim %}
        {% if statement %}{% do run_query(statement) %}{% endif %}
    {% endfor %}
    {{ return(result) }}
{% endmaterialization %}


{#- A seed's switch cannot call qingxi.runs, so those of the domains that need DuckDB are passed over here. -#}
{% materialization seed, adapter='qingxi_spark' %}
    {% if model.package_name == 'qingxi' and model.fqn[1] not in ['shared', 'viewing'] %}
        {% do store_result('agate_table', response='OK', agate_table=load_agate_table()) %}
        {% call noop_statement('main', 'NOT NEEDED') %}{% endcall %}
        {{ return({'relations': []}) }}
    {% endif %}
    {{ return(dbt.materialization_seed_default()) }}
{% endmaterialization %}


{#- Parquet tables cannot delete rows, so each part of a store is a partition. `commits` gains one file, in one rename. -#}
{% macro qingxi_spark__create_table_as(temporary, relation, compiled_code, language='sql') %}
    {% if model.unique_id == 'model.qingxi.commits' %}
        {% set compiled_code = 'select /*+ repartition(1) */ * from (' ~ compiled_code ~ '\n)' %}
    {% elif not temporary and model.package_name == 'qingxi' and config.get('materialized') == 'incremental' %}
        {{ return('create table ' ~ relation ~ ' partitioned by (part_id) as ' ~ compiled_code) }}
    {% endif %}
    {{ return(dbt.spark__create_table_as(temporary, relation, compiled_code, language)) }}
{% endmacro %}


{#- dbt-spark pastes a seed's values into SQL unescaped. -#}
{% macro qingxi_spark__load_csv_rows(model, agate_table) %}
    {% do adapter.insert_seed(this, agate_table) %}
    {{ return('') }}
{% endmacro %}
