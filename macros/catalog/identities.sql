{# Labels each node of `edges` (a, b) with the least node that it is connected to. #}
{% macro connected_components(edges) -%}
(
    with recursive links as materialized (
        select a, b from {{ edges }}
        union
        select b, a from {{ edges }}
    ),

    labels (node, component) using key (node) as (
        select a, least(a, min(b)) from links group by a
        union all
        select links.b, min(labels.component)
        from labels
        inner join links on labels.node = links.a
        inner join recurring.labels as known on links.b = known.node and labels.component < known.component
        group by links.b
    )

    select * from labels
)
{%- endmacro %}


{#
    For use in a store. A record keeps the id that its `origin` had in the last good build. A new record's id is a digest
    of its `identity`, so it does not depend on the order of arrival or on the warehouse.
#}
{% macro with_stable_id(relation, id_column, prefix) -%}
(
    with given as (
        select origin, {{ id_column }} as given_id
        from {{ qingxi.stored_before(this.name, {'origin': 'string', id_column: 'string'}) }}
    ),

    proposed as (
        select records.*, given.given_id, '{{ prefix }}' || md5(records.identity)[:16] as fresh_id
        from {{ relation }} as records
        left join given using (origin)
    ),

    -- A correction can take a record, with its id, away from an identity that a newcomer then has.
    taken as (
        select given_id as fresh_id, true as is_taken from given
        where origin in (select origin from {{ relation }})
    )

    select
        proposed.* exclude (given_id, fresh_id, identity),
        case
            when given_id is not null then given_id
            when is_taken then '{{ prefix }}' || md5(identity || origin)[:16]
            else fresh_id
        end as {{ id_column }}
    from proposed
    left join taken using (fresh_id)
)
{%- endmacro %}


{% macro episode_id(title_id, episode) -%}
    {{ title_id }} || coalesce('-' || {{ episode }}, '')
{%- endmacro %}
