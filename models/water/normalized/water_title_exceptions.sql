{% do qingxi.as_working('water') %}

{%- set clause = '除[^除外]+外|不(?:含|包括|包含)[^);\\n]+|[^(:;\\n]*除外' %}
{%- set between = '除|[以之]?外|不(?:含|包括|包含)|[\\s,、。|"()为等和及与]|以及' %}

with labels as (

    select distinct unit_text, {{ qingxi.water_unit_key('indicator_name') }} as name_key
    from {{ ref('water_label_parts') }}
    where starts_with(unit_text, '{{ qingxi.water_title_mark() }}')

),

clauses as (

    -- Brackets after a name, as in 铬(六价)除外, would cut the clause short.
    select distinct
        unit_text,
        unnest({{ qingxi.regex_extract_all(
            qingxi.regex_replace('unit_text', '\\([^()除]*\\)([^(:;]*除外)', '$1'), clause
        ) }}) as clause
    from labels

),

words as (

    select
        unit_text,
        unnest(regexp_split_to_array(clause, '{{ between }}')) as word,
        {{ qingxi.water_unit_key('word') }} as word_key
    from clauses

)

-- A word that names no indicator may be a class of them, as 重金属 is, unless it is known to mean something else.
select distinct words.unit_text, names.indicator
from words
left join {{ ref('water_indicator_names') }} as names
    on list_contains(list_append(names.note_keys, {{ qingxi.header_stem('names.name_key') }}), words.word_key)
anti join labels
    on words.unit_text = labels.unit_text and words.word_key = labels.name_key and names.indicator is null
where
    names.indicator is not null
    or not (regexp_matches(word_key, '注|标明|另有|菌|生物|感官|量纲|^[臭嗅味]+$') or {{ qingxi.water_is_unit('word_key') }})
