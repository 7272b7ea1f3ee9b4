{% do qingxi.as_working('viewing', 'view') %}

{% set columns = qingxi.viewing_row_columns() | join(', ') %}

with parts as (
    select parts.part_id, parts.first_day, parts.last_day, files.reach
    from {{ ref('viewing_scope_parts') }} as parts
    inner join {{ ref('viewing_files') }} as files on parts.part_id = files.part_id
),

-- Every valid row of a file cleaned in this build is in scope; of older files, those that touch a dirty day.
candidates as (
    select {{ columns }}
    from {{ ref('viewing_row_store') }}
    where rule is null and {{ qingxi.is_of_this_build('part_id') }}
    union all
    select {{ columns }}
    from {{ ref('viewing_row_store') }} as stored
    inner join (select * from parts where not {{ qingxi.is_of_this_build('part_id') }}) as older
        on stored.part_id = older.part_id
        and {{ qingxi.day_of(qingxi.epoch_seconds('stored.started_at')) }} = older.first_day
        and {{ qingxi.day_of(qingxi.epoch_seconds('stored.ended_at') ~ ' + older.reach') }} = older.last_day
    where stored.rule is null
    union all
    select {{ columns }} from {{ ref('viewing_carried_rows') }}
)

select
    *,
    {{ qingxi.epoch_seconds('started_at') }} as started,
    {{ qingxi.epoch_seconds('ended_at') }} as ended
from candidates
