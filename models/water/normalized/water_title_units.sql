{% do qingxi.as_working('water') %}

-- A title such as 单位：mg/L（pH无量纲） speaks for the indicators that its units measure. If two of them fit one
-- indicator, or one is not listed, the unit is all of them together, which does not convert.
with titles as (

    select distinct unit_text from {{ ref('water_spellings') }}
    where starts_with(unit_text, '{{ qingxi.water_title_mark() }}')

),

words as (

    select
        unit_text,
        unnest(regexp_split_to_array(regexp_replace(unit_text, '万 +', '万', 'g'), '[\s,、;:。|"()为]+')) as word,
        {{ qingxi.water_unit_key('word') }} as word_key
    from titles

),

fitting as (

    select words.unit_text, words.word, standard.indicator, listed.factor
    from (select * from words where word_key <> '无' and {{ qingxi.water_is_unit('word_key') }}) as words
    cross join (select distinct indicator, unit from {{ ref('water_indicator_names') }}) as standard
    left join {{ ref('water_unit_names') }} as listed on words.word_key = listed.unit_key
    -- An unlisted mmol/L is no unit of turbidity, and a % none of a concentration.
    where
        listed.unit = standard.unit
        or (listed.unit_key is null and contains(word, '/') and contains(standard.unit, '/'))

),

stated as (

    select
        unit_text,
        indicator,
        count(distinct coalesce(factor, 0)) = 1 as is_one_unit,
        bool_and(factor = 1) as is_standard,
        if(is_one_unit, min(word), string_agg(distinct word, '、' order by word)) as title_unit
    from fitting
    group by unit_text, indicator

),

exceptions as (

    select unit_text, list(indicator) as excepted, bool_or(indicator is null) as is_in_doubt
    from {{ ref('water_title_exceptions') }}
    group by unit_text

)

-- An excepted indicator has no stated unit. It is not taken to be in the unit that it is excepted from.
select
    unit_text,
    indicator,
    case
        when not is_one_unit then title_unit
        when list_contains(excepted, indicator) then if(is_standard, title_unit || '除外', null)
        when is_in_doubt then title_unit || '除外'
        else title_unit
    end as title_unit
from stated
left join exceptions using (unit_text)
