{% do qingxi.as_working('viewing') %}

{% set days = qingxi.days_in_scope(
    'platform in (select platform from ' ~ ref('viewing_files') ~ " where shape = 'events')"
) %}

-- What the order of a terminal's events depends on, beyond the whole seconds of the valid ones.
select
    stored.row_id,
    files.platform,
    stored.terminal_id,
    {{ qingxi.epoch_seconds('stored.started_at') }} as started,
    stored.start_micros,
    stored.rule
from {{ ref('viewing_row_store') }} as stored
inner join {{ ref('viewing_files') }} as files on stored.part_id = files.part_id
where
    files.shape = 'events'
    and stored.started_at >= {{ qingxi.from_epoch_seconds(days.first_day * 86400) }}
    and stored.started_at < {{ qingxi.from_epoch_seconds(days.day_after * 86400) }}
    and (stored.rule is null and stored.start_micros > 0 or {{ qingxi.still_ends_a_view('stored.rule') }})
