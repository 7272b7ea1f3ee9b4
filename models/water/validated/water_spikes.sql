{% do qingxi.as_working('water') %}

-- Clause 7.1 d. A reading is removed only when nothing suggests an event; any lesser jump is flagged.
{%- set steps = qingxi.setting('water_spike_steps') %}

with jumps as (

    select
        steps.*,
        usual.* exclude (series_id, hour),
        greatest(value - greatest(before_1, after_1), least(before_1, after_1) - value) as jump
    from {{ ref('water_steps') }} as steps
    inner join {{ ref('water_usual_ranges') }} as usual
        on steps.series_id = usual.series_id and steps.second // 3600 % 24 = usual.hour

),

judged as (

    select
        *,
        null::text as qualifier,
        -- Between two zeros it is a pump that ran, or a trace that was found.
        jump > {{ steps }} * noise and abs(before_1 - after_1) < jump and least(abs(before_1), abs(after_1)) > 0
        and before_1 + after_1 is not null as is_jump,
        (value > usual_max and greatest(before_1, after_1) > usual_max)
        or (value < usual_min and least(before_1, after_1) < usual_min) as is_event
    from jumps
    where jump > {{ steps }} * noise or value > usual_max or value < usual_min

)

select
    judged.row_id,
    judged.position,
    judged.series_id,
    judged.second,
    case
        when is_event then 'reading_event'
        when
            jump > {{ 2 * steps }} * noise
            and value not between usual_min and usual_max
            and least(before_1, after_1) >= usual_min and greatest(before_1, after_1) <= usual_max
            and greatest(abs(before_2 - before_1), abs(before_1 - after_1), abs(after_1 - after_2)) <= 3 * noise
            and greatest(seconds_before, seconds_after) <= {{ qingxi.setting('water_spike_minutes') * 60 }}
            and (sign(value - before_1) is distinct from labels.event_sign or value > 10 * usual_max)
            and not {{ qingxi.water_breaks_limit('judged', 'labels') }}
            then 'sensor_spike'
        else 'sensor_suspect'
    end as rule
from judged
inner join {{ ref('water_labels') }} as labels on judged.label_id = labels.label_id
where is_jump or is_event
