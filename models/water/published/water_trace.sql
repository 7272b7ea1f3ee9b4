{% do qingxi.as_published('water') %}

-- Clause 9.2, Table 1. Each file has a step 0 for its loading, and then a step for each change.
with files as (

    select * from {{ ref('live_files') }}
    where domain = 'water'

),

changes as (

    select feed, source_file, file_hash, source_line, rule, field, old_value, new_value
    from {{ ref('record_changes') }}

    union all by name

    select feed, source_file, file_hash, source_line, rule, field, raw as old_value
    from {{ ref('rejected_records') }}

),

steps as (

    select
        files.file_id,
        row_number() over (
            partition by files.file_id order by changes.source_line, changes.field, changes.rule, changes.new_value
        ) as step,
        concat(rules.action, ': ', changes.rule, ' (', rules.clause, ')') as method,
        changes.source_line,
        changes.field,
        changes.old_value as value_before,
        changes.new_value as value_after,
        rules.description_zh as reason
    from changes
    inner join files
        on changes.feed = files.feed and changes.source_file = files.source_file and changes.file_hash = files.sha256
    inner join {{ ref('rule_catalogue') }} as rules on changes.rule = rules.rule

    union all by name

    select file_id, 0 as step, 'load' as method, '原始数据归档。' as reason from files

)

select
    files.feed as data_name,
    files.source_file as data_source,
    case files.kind
        when 'water_readings' then '监测数据'
        when 'water_facilities' then '基础数据、空间数据'
        when 'water_bills' then '业务数据'
        when 'water_media' then '多媒体数据'
        else '基础数据'
    end as data_type,
    if(steps.step = 0, files.operator, builds.operator) as operator,
    steps.method,
    if(steps.step = 0, files.loaded_at, {{ qingxi.to_local_time('builds.started_at', "'UTC'") }})
        as processed_at,
    steps.* exclude (file_id, method)
from steps
inner join files on steps.file_id = files.file_id
inner join {{ source('qingxi', 'builds') }} as builds on files.part_id // {{ qingxi.id_base() }} = builds.build_id
