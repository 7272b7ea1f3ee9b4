{% do qingxi.as_working('catalog', 'table') %}

with titles as (
    select row_id, batch, name, label, directors, channel, movietype, children_count, playdate
    from {{ ref('catalog_title_rows') }}
    where rule is null
),

keyed as (
    select
        row_id,
        batch,
        {{ qingxi.title_key('name') }} as name_key,
        -- A sequel or season that lists its franchise as an alias is not the franchise's first part.
        nullif(regexp_replace(name_key, '([2-9]|[1-9]\d)$', ''), name_key) as franchise_key,
        list_transform(
            coalesce(string_split(label, '/'), []), lambda alias: nullif({{ qingxi.title_key('alias') }}, franchise_key)
        ) as alias_keys,
        -- 陈学冬 Cheney Chen is known by either script, and names with only spaces between them by each name.
        list_distinct(list_transform(
            string_split(directors, '/') || regexp_extract_all(directors, '\p{Han}[\p{Han}·•・.]+|[a-z][a-z .-]{4,}'),
            lambda person: nullif({{ qingxi.letters_of('person') }}, '')
        )) as director_keys,
        cast(playdate[:4] as integer) as year,
        {{ qingxi.title_category('coalesce(channel, movietype)') }} as category,
        -- Portals disagree on whether an animated film is animation, so only the form tells titles apart.
        case
            when category = 'film' then 'film'
            when category in ('series', 'variety') or children_count > 1 then 'serial'
        end as form
    from {{ qingxi.folded('titles', ['name', 'label', 'directors', 'channel', 'movietype']) }}
)

select * exclude (franchise_key) from keyed
