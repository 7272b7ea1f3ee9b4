{% do qingxi.as_working('water', 'table') %}

-- Clause 7.1 b. Names and units are resolved once for each spelling, not for each reading.
with resolved as (

    select
        split.feed, split.position, split.station_text, split.indicator_text, split.unit_text, split.point_text,
        split.header,
        split.station_id,
        split.sample_point,
        coalesce(split.source_unit, titles.title_unit) as source_unit,
        known.indicator is not null as is_known,
        coalesce(known.indicator, split.indicator_name) as indicator,
        coalesce(known.type, 'gauge') as type,
        if(is_known, known.unit, split.source_unit) as unit,
        if(is_known, {{ qingxi.water_unit_factor('coalesce(split.source_unit, titles.title_unit)', 'known.unit') }}, 1)
            as factor,
        {{ qingxi.names_a_total('split.station_id') }} or {{ qingxi.names_a_total('split.indicator_name') }}
        or {{ qingxi.names_a_total('split.sample_point') }} as is_total,
        known.min_possible,
        known.max_possible,
        case
            when split.point_class = 'raw_water' then null
            when split.point_class = 'finished_water' then known.limit_min
            else least(known.tap_limit_min, known.limit_min)
        end as limit_min,
        if(split.point_class = 'raw_water', null, known.limit_max) as limit_max,
        -- A draw of water raises flow and lowers pressure. Pollution raises what is measured in raw water.
        case
            when known.indicator = 'pressure' then -1
            when known.indicator = 'flow' or split.point_class = 'raw_water' then 1
        end as event_sign,
        coalesce(known.limit_max = 0, false) as must_be_absent,
        case
            when not is_known then 'reading_indicator_unknown'
            when coalesce(split.source_unit, titles.title_unit) is null and known.unit in ('m3/h', 'MPa')
                then 'reading_unit_assumed'
        end as flag
    from {{ ref('water_label_parts') }} as split
    left join {{ ref('water_indicator_names') }} as known
        on {{ qingxi.match_key('split.indicator_name') }} = known.name_key
    left join {{ ref('water_title_units') }} as titles
        on split.unit_text = titles.unit_text and known.indicator = titles.indicator

)

select
    *,
    cast(row_number() over () as integer) as label_id,
    cast(dense_rank() over (order by feed, station_id, sample_point, indicator, unit) as integer) as series_id
from resolved
