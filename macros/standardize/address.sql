{#- The front of an address, up to its last administrative word. Few addresses repeat, but their heads do.
    A mark stands for the rest, so that the 沙市 of 沙市路 is not taken for a whole name. -#}
{% macro address_head(address) -%}
    {%- call(head) qingxi.let("regexp_extract(" ~ address ~ ", '^\\D*(?:[^小社]区|[市县旗])')", '_head') -%}
        case {{ head }} when '' then left({{ address }}, 30) when {{ address }} then {{ head }} else {{ head }} || '#' end
    {%- endcall -%}
{%- endmacro %}


{% macro resolved_addresses(relation, head_column) -%}
(
    select
        received as head,
        region_code,
        retired_year is null and (county_code is not null or region_code in (
            -- A few cities, such as 东莞, have no counties.
            select min(code) from {{ ref('qingxi', 'regions') }}
            where retired_year is null and code not like '%0000'
            group by left(code, 4)
            having count(*) = 1
        )) as is_county
    from {{ qingxi.resolved_regions(relation, head_column, addresses=true) }}
    -- With no city before it, 东区 is a part of an estate far more often than the district of Panzhihua.
    where region_code is not null and received not like '_区%'
)
{%- endmacro %}
