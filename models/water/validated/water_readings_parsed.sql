{% do qingxi.as_working('water') %}

{%- set without_date = qingxi.regex_replace('trim(time_text)', '^.*\\d\\S? ') %}

-- Clause 7.2 a: the rules that need one cell only. Text is kept just for the cells that fail.
with converted as (

    select
        *,
        {{ qingxi.water_in_standard_unit('source_value', 'factor') }} as standard_value
    from {{ ref('water_readings_typed') }}

),

checked as (

    select
        *,
        case
            when fault is not null then fault
            when is_total then 'water_total_row'
            when if(instant is null, {{ qingxi.names_a_total(without_date) }}, false) then 'water_total_row'
            when station_id is null or indicator is null then 'reading_no_key'
            when instant is null
                then if({{ qingxi.water_text('time_text') }} is null, 'reading_no_key', 'reading_time_unreadable')
            when instant < timestamp '1980-01-01' or instant > loaded_at + interval 1 day then 'reading_time_impossible'
            when settled_text is null and value_text is not null then 'water_number_ambiguous'
            when source_value is null and written is null then 'reading_missing'
            when source_value is null and coalesce(qualifier, '') not in ('detected', 'not_detected')
                then if(is_known, if(written = '无', 'reading_missing', 'reading_garbled'), 'reading_text_column')
            when factor is null then 'reading_unit_unknown'
            when standard_value < 0 and min_possible >= 0 then 'reading_negative'
            when standard_value < min_possible then 'reading_too_small'
            when standard_value > max_possible or abs(standard_value) > 1e15 then 'reading_too_large'
        end as rule
    from converted

)

select
    row_id,
    position,
    label_id,
    series_id,
    instant,
    is_repeated_hour,
    updated_at,
    standard_value as value,
    qualifier,
    rule,
    case
        when rule is null then null
        when starts_with(rule, 'reading_time') then time_text
        else value_text
    end as rejected_text
from checked
