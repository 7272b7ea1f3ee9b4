{{ config(enabled=qingxi.runs('water')) }}

-- Clauses 7.3 and 8.4, on the readings that this build would publish.
with readings as not materialized (

    select
        readings.*,
        labels.* exclude (part_id, label_id)
    from {{ ref('water_reading_store') }} as readings
    inner join {{ ref('water_label_store') }} as labels
        on readings.part_id = labels.part_id and readings.label_id = labels.label_id
    where readings.rule is null and {{ qingxi.is_of_this_build('labels.part_id') }}

)

select series_id, instant, 'completeness' as failed_check
from readings
where station_id is null or indicator is null or instant is null or (value is null and qualifier is null)

union all

select series_id, instant, 'accuracy' as failed_check
from readings
where value < min_possible or value > max_possible or not isfinite(value) or factor is null

union all

select series_id, instant, 'consistency' as failed_check
from readings
group by series_id, instant
having count(*) > 1
