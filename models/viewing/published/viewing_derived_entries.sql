{% do qingxi.as_published('viewing', internal=true) %}

with labels as (
    select * from {{ qingxi.in_force('viewing_label_store') }} as stored
),

outcomes as (
    select * from {{ qingxi.in_force('viewing_outcome_store') }} as stored
),

pieces as (
    select * from {{ qingxi.in_force('viewing_piece_store') }} as stored
),

files as (
    select file_id, source_file from {{ ref('live_files') }}
),

entries as (
    -- Steps 6.1 to 6.3.3: what happened to the values of rows that passed them.
    select valid.row_id, noted.rule, noted.field, noted.old_value, noted.new_value
    from {{ ref('viewing_row_store') }} as valid
    inner join {{ qingxi.noted_entries('labels', 'label_id') }} as noted on valid.label_id = noted.label_id
    where valid.rule is null and valid.part_id in {{ qingxi.live_parts() }}

    union all
    select row_id, rule, field, old_value, new_value
    from {{ qingxi.noted_entries(
        '(select * from ' ~ ref('viewing_row_store') ~ ' where rule is null and part_id in ' ~ qingxi.live_parts() ~ ') as valid', 'row_id'
    ) }} as noted

    union all
    select valid.row_id, 'position_filled', 'start_position', null, '0'
    from {{ ref('viewing_row_store') }} as valid
    inner join labels on valid.label_id = labels.label_id
    where
        valid.rule is null and valid.part_id in {{ qingxi.live_parts() }}
        and valid.start_position is null and not labels.is_live and not labels.is_off

    -- A merged row points at the row that stands for its record.
    union all
    select
        outcomes.row_id,
        outcomes.rule,
        'record',
        concat(cast(outcomes.started_at as string), ' to ', cast(outcomes.ended_at as string)),
        concat(files.source_file, ':', outcomes.record_row_id % {{ qingxi.id_base() }})
    from outcomes
    inner join files on {{ qingxi.quotient('outcomes.record_row_id', qingxi.id_base()) }} = files.file_id
    where outcomes.rule in (select rule from {{ ref('rule_catalogue') }} where action = 'merge')

    union all
    select
        pieces.row_id,
        'overlap_trimmed',
        case when pieces.seconds_in = 0 then 'ended_at' else 'resumed' end,
        case when pieces.seconds_in = 0 then cast(outcomes.record_ended_at as string) end,
        concat(
            case when pieces.seconds_in > 0 then concat(cast(pieces.started_at as string), ' to ') else '' end,
            cast(pieces.ended_at as string)
        )
    from pieces
    inner join outcomes on pieces.row_id = outcomes.row_id
    where pieces.record_flags like '%overlap_trimmed%'

    union all
    select row_id, 'view_capped', 'ended_at', null, cast(record_ended_at as string)
    from outcomes
    where record_flags like '%view_capped%'

    union all
    select row_id, 'terminal_shared', 'terminal_id', terminal_id, null
    from outcomes
    where record_flags like '%terminal_shared%'
)

select
    {{ qingxi.quotient('row_id', qingxi.id_base()) }} as file_id,
    row_id % {{ qingxi.id_base() }} as line,
    rule,
    field,
    old_value,
    new_value
from entries
