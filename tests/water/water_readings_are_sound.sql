{{ config(enabled=qingxi.runs('water')) }}

-- Clauses 7.3 and 8.4, on the readings that this build would publish.
with readings as not materialized (

    select * from {{ qingxi.water_new_cells() }}
    where rule is null

),

summaries as (

    select
        part_id,
        label_id,
        min(value) as least_value,
        max(value) as greatest_value,
        bool_or(instant is null or (value is null and qualifier is null)) as has_blank
    from readings
    group by all

),

-- A time can occur twice only where the input repeated it, or where a rule moved or made a reading.
touched as (

    select series_id, instant from {{ ref('water_reading_repeats') }}
    union
    select series_id, instant from {{ ref('water_mark_store') }}
    where {{ qingxi.is_of_this_build('part_id') }}

),

checked as (

    select
        series_id,
        case
            when station_id is null or indicator is null or has_blank then 'completeness'
            when least_value < min_possible or greatest_value > max_possible or factor is null then 'accuracy'
            when not isfinite(least_value + greatest_value) then 'accuracy'
        end as failed_check
    from summaries
    left join {{ ref('water_label_store') }} using (part_id, label_id)

)

select * from checked
where failed_check is not null

union all

select series_id, 'consistency' as failed_check
from readings
semi join touched using (series_id, instant)
group by series_id, instant
having count(*) > 1
