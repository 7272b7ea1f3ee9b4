{% do qingxi.as_working('water', 'table') %}

-- Clause 7.2 c. A series has one value at a time: the newest by updated_at, then one that breaks a limit, so that
-- no event is hidden, then the greatest. Among equal values the earliest row is kept.
with readings as (

    select * from {{ ref('water_readings_timed') }}
    where rule is null

),

contenders as (

    select
        readings.*,
        first_value((readings.value, readings.qualifier)) over (
            partition by readings.series_id, readings.instant
            order by
                readings.updated_at desc nulls last,
                {{ qingxi.water_breaks_limit('readings', 'labels') }} desc,
                readings.value desc nulls last,
                readings.qualifier asc nulls first
        ) is not distinct from (readings.value, readings.qualifier) as has_kept_value
    from readings
    semi join {{ ref('water_repeated_times') }} as repeated using (series_id, instant)
    inner join {{ ref('water_labels') }} as labels on readings.label_id = labels.label_id

)

select
    row_id,
    position,
    series_id,
    instant,
    case
        when not has_kept_value then 'reading_conflict'
        when row_number() over (same_key order by has_kept_value desc, row_id asc, position asc) > 1
            then 'water_duplicate'
    end as rule,
    -- A value that a later update replaced is no dispute.
    coalesce(
        max(if(has_kept_value, null, coalesce(updated_at, '-infinity'))) over same_key
        >= coalesce(max(updated_at) over same_key, '-infinity'),
        false
    ) as is_disputed
from contenders
window same_key as (partition by series_id, instant)
