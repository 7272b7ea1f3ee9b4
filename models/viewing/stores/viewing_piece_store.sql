{% do qingxi.as_store('viewing') %}

with records as (
    select * from {{ ref('viewing_outcome_store') }} where rule is null and {{ qingxi.is_of_this_build('part_id') }}
),

pieces as (
    select
        records.*,
        pieces.started,
        pieces.ended,
        pieces.started - {{ qingxi.epoch_seconds('records.started_at') }} as seconds_in
    from {{ ref('viewing_pieces') }} as pieces
    inner join records on pieces.row_id = records.row_id
)

select
    pieces.part_id,
    pieces.row_id,
    pieces.terminal_id,
    pieces.label_id,
    {{ qingxi.from_epoch_seconds('pieces.started') }} as started_at,
    {{ qingxi.from_epoch_seconds('pieces.ended') }} as ended_at,
    pieces.play_id,
    pieces.start_position,
    pieces.kept,
    pieces.notes,
    pieces.record_flags,
    pieces.seconds_in
from pieces
