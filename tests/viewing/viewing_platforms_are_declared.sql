{{ config(enabled=qingxi.runs('viewing')) }}

-- Two feeds with mostly the same ids may be one operator's boxes, or two operators who both count from 1.
with undeclared as (
    select file_id, part_id, feed from {{ ref('viewing_files') }} where not declares_platform
),

dirty as (
    select * from {{ ref('viewing_scope_parts') }} where owner = 'dirty'
),

compared as (
    select distinct undeclared.part_id, undeclared.feed
    from undeclared
    inner join {{ ref('viewing_part_store') }} as parts on undeclared.part_id = parts.part_id
    inner join dirty on parts.first_day <= dirty.last_day and dirty.first_day <= parts.last_day
    where (select count(distinct feed) from undeclared) > 1
),

terminals as (
    select distinct compared.feed, stored.terminal_id
    from {{ ref('viewing_row_store') }} as stored
    inner join compared on stored.part_id = compared.part_id
    where stored.rule is null
),

sized as (
    select *, count(*) over (partition by feed) as terminal_count from terminals
),

contents as (
    select files.feed, files.source_file, files.sha256, coalesce(files.sheet, '') as sheet
    from {{ ref('intake_files') }} as files
    inner join undeclared on files.file_id = undeclared.file_id
    where files.part_id in (select part_id from compared)
),

-- With the same file in both, one shared id is enough.
twins as (
    select one.feed, other.feed as other_feed, min(one.source_file) as source_file
    from contents as one
    inner join contents as other on one.sha256 = other.sha256 and one.sheet = other.sheet and one.feed < other.feed
    group by one.feed, other.feed
),

pairs as (
    select
        one.feed,
        other.feed as other_feed,
        count(*) as shared_count,
        count(*) >= 100 and 2 * count(*) > least(min(one.terminal_count), min(other.terminal_count)) as shares_most
    from sized as one
    inner join sized as other on one.terminal_id = other.terminal_id and one.feed < other.feed
    group by one.feed, other.feed
),

shared_ids as (
    select min(concat('Feeds ', feed, ' and ', other_feed, ' share ', shared_count, ' terminal ids. ')) as of_ids
    from pairs
    where shares_most
),

shared_files as (
    select min(concat('Feeds ', feed, ' and ', other_feed, ' both hold the content of ', source_file, '. ')) as of_files
    from twins
    inner join pairs using (feed, other_feed)
),

messages as (
    select
        concat(
            coalesce(of_ids, ''), coalesce(of_files, ''),
            'Are they the same boxes? If so, give both the same platform; if not, give each its own.'
        ) as message
    from shared_ids
    cross join shared_files
    where coalesce(of_ids, of_files) is not null
)

select message from messages where case when message is not null then {{ qingxi.fail('message') }} is null end
