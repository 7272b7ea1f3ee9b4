{% do qingxi.as_working('viewing', 'table') %}

select
    touching.row_id,
    terminals.terminal_no,
    touching.label_id,
    touching.started,
    touching.ended,
    touching.play_id,
    touching.start_position,
    touching.kept,
    touching.notes
from {{ ref('viewing_touching') }} as touching
inner join {{ ref('viewing_terminals') }} as terminals
    on touching.platform_no = terminals.platform_no and touching.terminal_id = terminals.terminal_id
