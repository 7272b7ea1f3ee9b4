{% do qingxi.as_working('water', 'table') %}

-- Clause 7.1 b. Names and units are resolved once for each spelling, not for each reading.
{%- set bracket = qingxi.water_bracket_pattern() %}

with spellings as (

    select distinct feed, position, header, station_text, indicator_text, unit_text, point_text
    from {{ ref('water_reading_cells') }}

),

units as (

    select * from {{ ref('water_unit_names') }}

),

tidied as (

    select
        *,
        {{ qingxi.water_text('station_text') }} as station,
        {{ qingxi.water_text('indicator_text') }} as name,
        {{ qingxi.water_text('unit_text') }} as stated_unit,
        {{ qingxi.water_text('point_text') }} as point
    from spellings

),

-- A closing bracket may hold the unit, as in 浊度(NTU) and DMA 1 (L/s), or be part of the name, as in 铬(六价).
bracketed as (

    select
        *,
        {{ qingxi.regex_parts('name', bracket, ['stem', 'unit']) }} as name_parts,
        {{ qingxi.regex_parts('station', bracket, ['stem', 'unit']) }} as station_parts,
        {{ qingxi.match_key('name') }} in (select name_key from {{ ref('water_indicator_names') }}) as is_whole_name,
        position > 0
        and {{ qingxi.water_unit_key(qingxi.regex_extract('station', bracket, 2)) }} in (select unit_key from units)
            as station_has_unit
    from tidied

),

split as (

    select
        *,
        if(station_has_unit, station_parts.stem, station) as station_id,
        if(is_whole_name, name, coalesce(nullif(name_parts.stem, ''), name)) as indicator_name,
        coalesce(
            if(station_has_unit, station_parts.unit, null),
            if(is_whole_name, null, nullif(name_parts.unit, '')),
            stated_unit
        ) as source_unit,
        case
            when regexp_matches(point, '(?i)原水|源水|^raw') then 'raw_water'
            when regexp_matches(point, '(?i)出厂|^finished') then 'finished_water'
            when regexp_matches(point, '(?i)末梢|管网|龙头|^tap') then 'tap_water'
            else point
        end as sample_point
    from bracketed

),

resolved as (

    select
        split.feed, split.position, split.station_text, split.indicator_text, split.unit_text, split.point_text,
        split.header,
        split.station_id,
        split.sample_point,
        split.source_unit,
        known.indicator is not null as is_known,
        coalesce(known.indicator, split.indicator_name) as indicator,
        coalesce(known.type, 'gauge') as type,
        if(is_known, known.unit, split.source_unit) as unit,
        case
            when not is_known or split.source_unit is null then 1
            when {{ qingxi.water_unit_key('split.source_unit') }} = {{ qingxi.water_unit_key('known.unit') }} then 1
            else units.factor
        end as factor,
        known.min_possible,
        known.max_possible,
        case
            when split.sample_point = 'raw_water' then null
            when split.sample_point = 'finished_water' then known.limit_min
            else least(known.tap_limit_min, known.limit_min)
        end as limit_min,
        if(split.sample_point = 'raw_water', null, known.limit_max) as limit_max,
        -- A draw of water raises flow and lowers pressure. Pollution raises what is measured in raw water.
        case
            when known.indicator = 'pressure' then -1
            when known.indicator = 'flow' or split.sample_point = 'raw_water' then 1
        end as event_sign,
        coalesce(known.limit_max = 0, false) as must_be_absent,
        case
            when not is_known then 'reading_indicator_unknown'
            when split.source_unit is null and known.unit in ('m3/h', 'MPa') then 'reading_unit_assumed'
        end as flag
    from split
    left join {{ ref('water_indicator_names') }} as known
        on {{ qingxi.match_key('split.indicator_name') }} = known.name_key
    left join units
        on {{ qingxi.water_unit_key('split.source_unit') }} = units.unit_key
        and known.unit is not distinct from units.unit

)

select
    *,
    cast(row_number() over () as integer) as label_id,
    cast(dense_rank() over (order by feed, station_id, sample_point, indicator, unit) as integer) as series_id
from resolved
