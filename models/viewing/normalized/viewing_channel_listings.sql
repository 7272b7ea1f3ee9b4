{% do qingxi.as_working('viewing', qingxi.read_often()) %}

-- 6.1.6.2: the channel that each row of the users' directory is about.
with spellings as (
    select * from {{ ref('viewing_channel_spellings') }}
),

listed as (
    select
        by_spelling.exact_form,
        by_spelling.folded_form,
        by_code.own_code as given_code,
        coalesce(by_code.seed_name, by_name.seed_name, by_spelling.seed_name) as seed_name,
        coalesce(directory.channel_name, directory.channel) as listed_name,
        -- A row with no code that points a number at a seeded channel does not rename that channel.
        case
            when by_code.own_code is not null or by_name.seed_name is null or by_name.seed_name = by_spelling.seed_name
                then directory.channel_name
        end as given_name,
        case
            when by_code.seed_name is not null then by_code.channel_id
            when by_name.seed_name is null and by_spelling.seed_name is not null then by_spelling.channel_id
            else coalesce(by_name.channel_id, by_spelling.channel_id)
        end as channel_id,
        case
            when by_name.seed_name is not null then by_name.seed_code
            else coalesce(by_spelling.seed_code, by_spelling.own_code)
        end as default_code,
        case when by_spelling.seed_name is null then by_spelling.channel_id end as unseeded_spelling,
        case when by_name.seed_name is null then by_name.channel_id end as unseeded_name
    from {{ ref('viewing_channel_directory') }} as directory
    inner join spellings as by_spelling on directory.channel = by_spelling.spelling
    left join spellings as by_name on directory.channel_name = by_name.spelling
    left join spellings as by_code on directory.channel_code = by_code.spelling and by_code.own_code is not null
),

code_claims as (
    select
        {{ qingxi.list_rows(qingxi.list_of(['channel_id', 'unseeded_spelling', 'unseeded_name'])) }} as channel_id,
        given_code
    from listed
    where given_code is not null
),

agreed_codes as (
    select
        channel_id,
        min(given_code) as channel_code
    from code_claims
    group by channel_id
    having min(given_code) = max(given_code)
)

select
    listed.channel_id,
    coalesce(listed.given_code, agreed_codes.channel_code, listed.default_code) as channel_code,
    listed.given_code,
    listed.given_name,
    listed.seed_name,
    listed.listed_name,
    {{ qingxi.list_of([
        "'exact ' || listed.exact_form",
        "'folded ' || listed.folded_form",
        "'channel ' || listed.channel_id",
        "'channel ' || listed.unseeded_name"
    ]) }} as handles
from listed
left join agreed_codes on listed.channel_id = agreed_codes.channel_id
