{% do qingxi.as_working('water') %}

-- Grouping by every series and time is slow. So time is first cut into slots of half a series' mean interval, one bit
-- each, and only the blocks with fewer bits than readings are looked into.
with readings as not materialized (

    select series_id, instant from {{ ref('water_readings_timed') }}
    where rule is null

),

slot_lengths as (

    select
        series_id,
        greatest((epoch_us(max(instant)) - epoch_us(min(instant))) // count(*) // 2, 1) as slot_length
    from readings
    group by series_id

),

slotted as not materialized (

    select
        series_id,
        instant,
        epoch_us(instant) // slot_length as slot,
        slot // 62 as block
    from readings
    inner join slot_lengths using (series_id)

),

crowded as (

    select series_id, block
    from slotted
    group by all
    having count(*) > bit_count(bit_or(cast(1 as bigint) << (slot % 62)))

)

select series_id, instant
from slotted
semi join crowded using (series_id, block)
group by all
having count(*) > 1
