{% do qingxi.as_working('water') %}

{%- set figures = ['previous_reading', 'current_reading', 'volume', 'unit_price', 'charge'] %}
{%- set month = '^((?:19|20)\\d\\d) ?[-/.年]? ?(\\d\\d?) ?月?份?$' %}
{%- set unit = '(?i)^[¥￥] ?| ?(?:元/)?(?:m3|m³|立方米|吨|方|元)$' %}

with staged as (

    select
        *,
        -- A spreadsheet saves both 2024.1 and 2024.10 as 2024.1.
        if(period_text like '____.1', null, {{ qingxi.regex_replace('period_text', month, '$1-$2-01') }})
            as period_start_text,
        [{{ figures | join('_text, ') }}_text] as figure_texts,
        {{ qingxi.water_decimal_convention('figure_texts') }} as decimal_convention
    from {{ qingxi.water_rows('water_bills') }}

),

parsed as (

    select
        *,
        list_transform(
            [period_start_text, updated_at_text], lambda moment: {{ qingxi.water_time('moment', 'water_bills') }}
        ) as times,
        list_transform(figure_texts, lambda figure: {{ qingxi.settled_number('figure', 'decimal_convention') }})
            as settled_texts,
        list_transform(
            {{ range(1, figures | length + 1) | list }},
            lambda place: try_cast(
                {{ qingxi.parse_number(qingxi.regex_replace('settled_texts[place]', unit)) }}
                -- A unit in the cell wins.
                * case
                    when scales is null then 1
                    when regexp_matches(settled_texts[place], '[³米吨方元]$|[mM]3$') then 1
                    else coalesce(scales[{{ figures }}[place]], 1)
                end as decimal(18, 4)
            )
        ) as figures,
        case
            when not {{ qingxi.id_looks_rounded('id_number_text') }} then {{ qingxi.id_number('id_number_text') }}
        end as id_number
    from staged
    left join {{ ref('water_header_scales') }} using (file_id)

),

-- Clause 8.1: personal codes, as in the registry.
coded as (

    select
        parsed.*,
        cast(times[1] as date) as period,
        times[2] as updated_at,
        sexes.code as sex_code,
        ethnic_groups.code as ethnic_code,
        marital_statuses.code as marital_code,
        regions.region_code
    from parsed
    left join {{ ref('personal_codes') }} as sexes
        on sexes.code_list = 'sex' and upper(parsed.sex_text) = sexes.spelling
    left join {{ ref('personal_codes') }} as ethnic_groups
        on ethnic_groups.code_list = 'ethnic_group' and upper(parsed.ethnic_group_text) = ethnic_groups.spelling
    left join {{ ref('personal_codes') }} as marital_statuses
        on marital_statuses.code_list = 'marital_status'
        and upper(parsed.marital_status_text) = marital_statuses.spelling
    left join {{ qingxi.resolved_addresses('staged', 'address_text') }} as regions
        on parsed.address_text = regions.head

)

select
    file_id,
    line,
    row_id,
    feed,
    updated_at,
    customer_id_text as customer_id,
    customer_name_text as customer_name,
    meter_id_text as meter_id,
    period,
    {%- for figure in figures %}
    figures[{{ loop.index }}] as {{ figure }},
    {%- endfor %}
    id_number,
    sex_code,
    ethnic_code,
    marital_code,
    region_code,
    case
        when customer_id_text is null then 'customer_id'
        when period is null then 'period'
        {%- for figure in figures %}
        when {{ figure }}_text is not null and coalesce({{ figure }} < 0, true) then '{{ figure }}'
        {%- endfor %}
    end as rejected_field,
    case
        when fault is not null then fault
        when {{ qingxi.names_a_total('customer_id_text') }} or {{ qingxi.names_a_total('meter_id_text') }}
            then 'water_total_row'
        when customer_id_text is null or period_text is null then 'water_field_missing'
        when coalesce(current_reading_text, volume_text, charge_text) is null then 'water_field_missing'
        when list_count(settled_texts) < list_count(figure_texts) then 'water_number_ambiguous'
        when period is null or list_count(figures) < list_count(figure_texts) then 'water_field_unreadable'
        when list_min(figures) < 0 then 'bill_negative'
        when
            current_reading < previous_reading
            and {{ qingxi.water_meter_restart('previous_reading', 'current_reading') }} is null
            then 'meter_rollback'
    end as rule,
    {{ qingxi.notes([
        qingxi.water_removed('updated_at'),
        qingxi.water_removed('id_number'),
        qingxi.water_removed('sex', 'sex_code'),
        qingxi.water_removed('ethnic_group', 'ethnic_code'),
        qingxi.water_removed('marital_status', 'marital_code'),
        qingxi.water_removed('address', 'region_code'),
        qingxi.water_converted('id_number', 'id_number'),
        qingxi.water_converted('sex', 'sex_code'),
        qingxi.water_converted('ethnic_group', 'ethnic_code'),
        qingxi.water_converted('marital_status', 'marital_code'),
        qingxi.water_converted('address', 'region_code'),
    ]) }} as notes
from coded
