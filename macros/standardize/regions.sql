{% macro resolved_regions(relation, column, addresses=false) -%}
(
    with region_inputs as (
        select received, {{ qingxi.match_key('received') }} as spelling
        from (select distinct {{ column }} as received from {{ relation }} where {{ column }} is not null) as region_values
    ),

    region_list as (
        select code, name, coalesce(retired_year, 9999) as last_year from {{ ref('qingxi', 'regions') }}
    ),

    region_names as (
        select code, max_by(name, last_year) as name, nullif(max(last_year), 9999) as retired_year
        from region_list
        group by code
    ),

    region_candidates as (
        select
            region_inputs.received,
            coalesce(
                rpad(substr({{ qingxi.regex_extract(
                    'region_inputs.spelling', '^([0-9]{2}|[0-9]{4}|[0-9]{6}|[0-9]{9}|[0-9]{12})(?:[.]0+)?$'
                ) }}, 1, 6), 6, '0'),
                named.code
            ) as code
        from region_inputs
        left join {{ qingxi.named_regions('region_inputs', 'region_list', addresses) }} as named
            on region_inputs.received = named.received
    ),

    region_levels as (
        select
            candidates.received,
            candidates.code,
            province.code as province_code,
            province.name as province_name,
            prefecture.code as prefecture_code,
            prefecture.name as prefecture_name,
            county.code as county_code,
            county.name as county_name,
            case when county.code is null then prefecture.retired_year else county.retired_year end as retired_year,
            {#- Some valid codes only group counties: 110100, 469000, and 440101 for a city's districts. #}
            coalesce(
                candidates.code in (county.code, prefecture.code, province.code, county_groups.code)
                or (candidates.code like '%01' and prefecture.name like '%市'),
                false
            ) as is_known
        from region_candidates as candidates
        left join region_names as province on substr(candidates.code, 1, 2) || '0000' = province.code
        left join (select * from region_names where code not like '%0000') as prefecture
            on substr(candidates.code, 1, 4) || '00' = prefecture.code
        left join (select * from region_names where code not like '%00') as county on candidates.code = county.code
        left join (select distinct substr(code, 1, 4) || '00' as code from region_names) as county_groups
            on candidates.code = county_groups.code
    )

    select
        received,
        case when is_known then code end as region_code,
        case when is_known then coalesce(county_name, prefecture_name, province_name) end as region_name,
        {%- for level in ['province', 'prefecture', 'county'] %}
        case when is_known then {{ level }}_code end as {{ level }}_code,
        case when is_known then {{ level }}_name end as {{ level }}_name,
        {%- endfor %}
        case when is_known then retired_year end as retired_year
    from region_levels
)
{%- endmacro %}
