{% do qingxi.as_working('water') %}

{%- set bracket = qingxi.water_bracket_pattern() %}

with names as (

    select * from {{ ref('water_indicator_names') }}

),

tidied as (

    select
        spellings.*,
        coalesce(stations.bracketed, {{ qingxi.water_text('station_text') }}) as station,
        coalesce(indicators.bracketed, {{ qingxi.water_text('indicator_text') }}) as name,
        if(starts_with(unit_text, '{{ qingxi.water_title_mark() }}'), null, {{ qingxi.water_text('unit_text') }})
            as stated_unit,
        {{ qingxi.water_text('point_text') }} as point
    from (select distinct * exclude (comma_file_id) from {{ ref('water_spellings') }}) as spellings
    left join {{ ref('water_trailing_units') }} as stations
        on spellings.header = stations.written and spellings.station_text = stations.written
    left join {{ ref('water_trailing_units') }} as indicators on spellings.indicator_text = indicators.written

),

bracketed as (

    select
        *,
        {{ qingxi.regex_extract('name', bracket, 2) }} as name_note,
        {{ qingxi.regex_extract('station', bracket, 2) }} as station_note,
        {{ qingxi.water_unit_key('name_note') }} as name_note_key,
        {{ qingxi.water_unit_key('station_note') }} as station_note_key
    from tidied

),

-- A closing bracket may hold the unit, as in 浊度(NTU) and DMA 1 (L/s), or be part of the name, as in 铬(六价).
judged as (

    select
        *,
        position > 0 and {{ qingxi.water_is_unit('station_note_key') }} as station_has_unit,
        {{ qingxi.match_key('name') }} not in (select name_key from names)
        and ({{ qingxi.water_is_unit('name_note_key') }} or name_note_key = {{ qingxi.water_unit_key('stated_unit') }})
            as name_has_unit
    from bracketed

),

without_units as (

    select
        *,
        if(name_has_unit, {{ qingxi.regex_extract('name', bracket) }}, name) as bare_name,
        case
            when station_has_unit then station_note
            when name_has_unit then name_note
            else stated_unit
        end as found_unit,
        {{ qingxi.regex_extract('bare_name', bracket) }} as stem,
        {{ qingxi.regex_extract('bare_name', bracket, 2) }} as remark,
        list_transform(
            regexp_split_to_array({{ qingxi.water_unit_key('remark') }}, '[,、;]'),
            lambda note: {{ qingxi.regex_replace('note', '^以|计$') }}
        ) as notes
    from judged

),

-- A symbol or a method leaves the indicator as it is: 铅(Pb) is lead. Another note may not, as in 硝酸盐氮(以NO3计) and
-- 压力(进口), so it stays in the name. With no unit given anywhere, it could also be a unit that is not listed.
noted as (

    select
        without_units.*,
        case
            when stem is null or {{ qingxi.match_key('bare_name') }} in (select name_key from names) then 'name'
            when remark is null then 'symbol'
            when list_has_all(names.note_keys, list_filter(notes, lambda note: note not like '%法')) then 'symbol'
            when found_unit is null then 'unit'
            else 'name'
        end as remark_is
    from without_units
    left join names on {{ qingxi.match_key('stem') }} = names.name_key

)

select
    feed, position, header, station_text, indicator_text, unit_text, point_text,
    if(station_has_unit, {{ qingxi.regex_extract('station', bracket) }}, station) as station_id,
    if(remark_is = 'name', bare_name, stem) as indicator_name,
    if(remark_is = 'unit', remark, found_unit) as source_unit,
    case
        when regexp_matches(point, '(?i)原水|源水|^raw') then 'raw_water'
        when regexp_matches(point, '(?i)出厂|^finished') then 'finished_water'
        when regexp_matches(point, '(?i)末梢|管网|龙头|^tap') then 'tap_water'
    end as point_class,
    -- 1号管网点 and 2号管网点 are of one class, but are two series.
    if(
        regexp_full_match(point, '(?i)(?:原水|水?源水|出厂|末梢|管网|用户|龙头|raw|finished|tap|water|[水样点 _-])+'),
        coalesce(point_class, point),
        point
    ) as sample_point
from noted
