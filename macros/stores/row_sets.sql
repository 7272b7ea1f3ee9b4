{#- A set of row ids as a bitmap, 60 lines to a row. It stays in memory where a list of the ids would spill,
    and with it the rows that are looked up in it. -#}
{% macro row_set(relation) -%}
    (
        select
            {{ qingxi.quotient('row_id', 60) }} as block_no,
            bit_or(cast(1 as bigint) << cast(row_id % 60 as int)) as members
        from {{ relation }}
        group by 1
    )
{%- endmacro %}


{#- The condition that joins a row to its block of a row_set, if it is a member. -#}
{% macro is_in_set(row_id, row_set) -%}
    {{ qingxi.quotient(row_id, 60) }} = {{ row_set }}.block_no
    and ({{ row_set }}.members >> cast({{ row_id }} % 60 as int)) & 1 = 1
{%- endmacro %}
