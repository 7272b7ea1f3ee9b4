-- A file that is mostly unreadable has a wrong setting, not dirty data. The error names the commonest cause.
-- An old file under new settings counts as new, so that one edit cannot reject a feed's history.
with new_files as (
    select files.*
    from {{ ref('intake_files') }} as files
    anti join {{ qingxi.stored_before('file_store', {'file_id': 'bigint', 'settings': 'string'}) }} as earlier
        on files.file_id = earlier.file_id and files.settings = earlier.settings
),

counts as (
    select file_id, fate, rule, row_count from {{ ref('count_store') }} where {{ qingxi.is_of_this_build('part_id') }}
    union all
    select file_id, 'marked', rule, row_count
    from {{ qingxi.union_of('unreadable', {'file_id': 'bigint', 'rule': 'string', 'row_count': 'bigint'}) }} as marked
),

by_file as (
    select
        counts.file_id,
        sum(case when counts.fate = 'read' then counts.row_count end) as rows_read,
        sum(case when rules.unreadable and counts.fate = 'rejected' then counts.row_count else 0 end)
        + max(case when rules.unreadable and counts.fate = 'marked' then counts.row_count else 0 end)
            as rows_unreadable,
        max_by(
            concat(rules.rule, ': ', rules.description_en, ' ', rules.remedy_en),
            case when rules.unreadable then counts.row_count end
        ) as cause
    from counts
    left join {{ ref('rule_catalogue') }} as rules on counts.rule = rules.rule
    group by counts.file_id
),

messages as (
    select
        min(concat(
            'Feed ',
            new_files.feed,
            ', ',
            new_files.source_file,
            ': ',
            by_file.rows_unreadable,
            ' of ',
            by_file.rows_read,
            ' rows are unreadable, so nothing was published. The commonest cause is ', by_file.cause
        )) as message
    from by_file
    inner join new_files on by_file.file_id = new_files.file_id
    where
        by_file.rows_read >= 100
        and by_file.rows_unreadable > by_file.rows_read * {{ qingxi.setting('max_unreadable_share') }}
)

select message from messages where case when message is not null then {{ qingxi.fail('message') }} is null end
