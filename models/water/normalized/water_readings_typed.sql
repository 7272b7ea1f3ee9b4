{% do qingxi.as_working('water') %}

{%- set bound = '(?i)^(?:[<≤>≥]=?|小于|大于) ?| ?L$' %}
{%- set local_zone = 'null' if qingxi.local_zone() == 'Asia/Shanghai' else qingxi.text_literal(qingxi.local_zone()) %}

with labelled as (

    select
        cells.* exclude (feed, header, station_text, indicator_text, unit_text, point_text, time_text),
        labels.* exclude (feed, position, station_text, indicator_text, unit_text, point_text),
        files.loaded_at,
        files.time_format,
        files.source_zone,
        coalesce(files.source_zone, {{ local_zone }}) as clock_zone,
        case
            when files.default_year is null then cells.time_text
            when regexp_matches(cells.time_text, '^\s*\d{1,2}[-/月]\d{1,2}(?:日|\s|$)')
                then files.default_year || '-' || regexp_replace(trim(cells.time_text), '[-/月](\d+)日?\s*', '-\1 ')
            else cells.time_text
        end as time_text,
        if(files.time_format is null, clocks.clock_width, null) as clock_width,
        {{ qingxi.settled_number('cells.value_text', 'commas.decimal_convention') }} as settled_text,
        try_cast(settled_text as double) as cast_value
    from {{ ref('water_reading_cells') }} as cells
    inner join {{ ref('water_files') }} as files on cells.file_id = files.file_id
    inner join {{ ref('water_labels') }} as labels
        on cells.feed = labels.feed
        and cells.position = labels.position
        and cells.station_text is not distinct from labels.station_text
        and cells.indicator_text is not distinct from labels.indicator_text
        and cells.unit_text is not distinct from labels.unit_text
        and cells.point_text is not distinct from labels.point_text
    left join {{ ref('water_comma_files') }} as commas on cells.file_id = commas.file_id
    left join {{ ref('water_clock_widths') }} as clocks on cells.file_id = clocks.file_id

),

clocked as (

    select *, {{ qingxi.water_with_colons('time_text', 'clock_width') }} as clocked_text from labelled

),

tidied as (

    select
        *,
        {{ qingxi.water_time('clocked_text', 'water_readings') }} as local_time,
        if(updated_text is null, null, {{ qingxi.water_time('updated_text', 'water_readings') }}) as updated_at,
        -- Nearly every value is a plain decimal, and skips the rest. The cast alone would take `nan` and `1_000`.
        if(isfinite(cast_value) and not contains(settled_text, '_'), null, {{ qingxi.water_text('settled_text') }})
            as written
    from clocked

),

-- Laboratories write a result below the detection limit as <0.002, as 0.002L or in words.
qualified as (

    select
        *,
        {{ qingxi.water_to_utc('local_time') }} as instant,
        case
            when written is null then null
            when ends_with(lower(written), lower(coalesce(source_unit, unit)))
                then left(written, -length(coalesce(source_unit, unit)))
            else written
        end as without_unit,
        case
            when written is null then null
            when regexp_matches(written, '(?i)^(?:未检出|阴性|N\.?D\.?|not detected)$') then 'not_detected'
            when (must_be_absent or type = 'text') and {{ qingxi.water_finds_nothing('written') }} then 'not_detected'
            -- A spreadsheet's errors start with #, and are no finding.
            when starts_with(written, '#') or {{ qingxi.is_placeholder('written') }} then null
            when type = 'text' or (must_be_absent and written in ('有', '检出', '阳性')) then 'detected'
            when regexp_matches(written, '^(?:[<≤]|小于)') then '<'
            when regexp_matches(written, '^(?:[>≥]|大于)') then '>'
            -- After a volume or a flow, L is litres.
            when regexp_matches(without_unit, '(?i)\d ?L$') and coalesce(unit, '') not in ('m3', 'm3/h') then '<'
        end as qualifier,
        if(qualifier in ('<', '>'), {{ qingxi.regex_replace('without_unit', bound) }}, without_unit) as number_text
    from tidied

)

select
    *,
    case
        when written is not null then {{ qingxi.parse_number('number_text') }}
        when isfinite(cast_value) then cast_value
    end as source_value,
    -- A repeated clock time has been read as its second occurrence. A time with an offset is never in doubt.
    case
        when clock_zone is null then false
        when {{ qingxi.convert_zone('instant', "'UTC'", 'clock_zone') }}
            = {{ qingxi.convert_zone('instant - interval 1 hour', "'UTC'", 'clock_zone') }}
            then not regexp_matches(time_text, '(?i):\d\d(?:\.\d+)? ?(?:Z|UTC|GMT|[-+]\d)|^\s*\d{10}(?:\d{3})?\s*$')
        else false
    end as is_repeated_hour
from qualified
