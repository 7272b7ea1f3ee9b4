{{ config(enabled=qingxi.runs('viewing')) }}

-- Two feeds with mostly the same ids may be one operator's boxes, or two operators who both count from 1.
with undeclared as (
    select part_id, feed from {{ ref('viewing_files') }} where not declares_platform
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

pairs as (
    select one.feed, other.feed as other_feed, count(*) as shared_count
    from sized as one
    inner join sized as other on one.terminal_id = other.terminal_id and one.feed < other.feed
    group by one.feed, other.feed
    having count(*) >= 100 and 2 * count(*) > least(min(one.terminal_count), min(other.terminal_count))
),

messages as (
    select
        min(concat(
            'Feeds ', feed, ' and ', other_feed, ' share ', shared_count, ' terminal ids. Are they the same boxes? ',
            'If so, give both the same platform; if not, give each its own.'
        )) as message
    from pairs
)

select message from messages where case when message is not null then {{ qingxi.fail('message') }} is null end
