{% do qingxi.as_working('viewing', qingxi.read_often()) %}

-- 6.1.6.2: what each spelling means by the seed alone, before the users' directory has its say.
with directory as (
    select * from {{ ref('viewing_channel_directory') }}
),

seeded as (
    select
        {{ qingxi.list_rows(qingxi.regex_extract_all(
            "concat_ws('|', channel_name, channel_code, spellings)", '[^|]+'
        )) }} as spelling,
        channel_name as seed_name,
        channel_code as seed_code
    from {{ ref('qingxi', 'channels') }}
),

in_use as (
    select channel as spelling from {{ ref('viewing_spellings') }}
    union distinct
    select channel as spelling from directory
    union distinct
    select channel_name as spelling from directory
    union distinct
    select channel_code as spelling from directory
),

together as (
    select
        spelling,
        null as seed_name,
        null as seed_code
    from in_use
    where spelling is not null
    union all
    select * from seeded
),

folded as (
    select
        *,
        {{ qingxi.match_key('spelling') }} as exact_form,
        {{ qingxi.annex_a_code('spelling') }} as own_code,
        coalesce(nullif({{ qingxi.channel_fold('spelling') }}, ''), spelling) as folded_form
    from together
),

keyed as (
    select
        *,
        coalesce(own_code, {{ qingxi.channel_lookup('folded_form') }}) as lookup_form
    from folded
),

known as (
    select distinct
        lookup_form,
        seed_name,
        seed_code,
        max(case when spelling = seed_name then folded_form end) over (partition by seed_name) as channel_id
    from keyed
    where seed_name is not null
)

select
    keyed.spelling,
    keyed.exact_form,
    keyed.folded_form,
    keyed.own_code,
    coalesce(known.channel_id, keyed.own_code, keyed.folded_form) as channel_id,
    known.seed_name,
    known.seed_code
from keyed
left join known on keyed.lookup_form = known.lookup_form
where keyed.seed_name is null
