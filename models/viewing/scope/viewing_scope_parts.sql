{% do qingxi.as_working('viewing', 'table') %}

{% set incident_columns = qingxi.viewing_incident_columns() %}

with earlier as (
    select * from {{ qingxi.stored_before('viewing_part_store', qingxi.viewing_part_columns()) }} as stored
),

made as (
    select distinct part_id, 'file' as owner, platform, first_day, last_day
    from {{ ref('viewing_file_days') }}
    where shapes_records
),

marked as (
    select *, owner = 'file' and part_id not in (select part_id from {{ ref('viewing_files') }}) as is_gone from earlier
),

incidents_now as (
    select {{ incident_columns | join(', ') }} from {{ ref('viewing_declared_incidents') }}
),

incidents_before as (
    select *
    from {{ qingxi.stored_before('viewing_incident_store', incident_columns) }} as stored
    where status = 'declared'
),

incidents_changed as (
    (
        select * from incidents_now
        except
        select * from incidents_before
    )
    union all
    (
        select * from incidents_before
        except
        select * from incidents_now
    )
),

dirty as (
    select platform, first_day, last_day from made
    union
    select platform, first_day, last_day from marked where is_gone
    union
    select
        platforms.platform,
        {{ qingxi.day_of(qingxi.epoch_seconds('incidents_changed.started_at')) }} as first_day,
        {{ qingxi.day_of(qingxi.epoch_seconds('incidents_changed.ended_at')) }} as last_day
    from incidents_changed
    cross join (select distinct platform from earlier) as platforms
)

-- Whatever shares a day with a change is cleaned again. Outcome parts span whole clusters of rows that interact,
-- so nothing outside this scope can affect anything inside it, however long a box was left on.
select cast(null as bigint) as part_id, 'dirty' as owner, platform, first_day, last_day from dirty
union all
select * from made
union all
select part_id, owner, platform, first_day, last_day
from marked
where not is_gone and exists (select 1 from dirty where {{ qingxi.shares_a_day('marked', 'dirty') }})
