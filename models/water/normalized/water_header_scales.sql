{% do qingxi.as_working('water') %}

{#- 元/吨 is the unit of the price. #}
{%- set title = qingxi.regex_replace(qingxi.title_of('files'), '([^万千])元[/／](?:吨|立方米|方|m[3³])', '$1') %}

-- Figures are published in m3, yuan and metres, whatever a header such as 用水量(万吨) or a title such as 单位：万元 counts in.
with notes as (

    select
        headers.file_id,
        headers.field,
        coalesce(
            {{ qingxi.header_note(qingxi.match_key('headers.header')) }},
            case headers.field
                when 'charge' then {{ qingxi.unit_in_title(title, '[万千]?元') }}
                when 'volume' then {{ qingxi.unit_in_title(title, '万?(?:吨|立方米|m[3³])') }}
            end
        ) as note
    from {{ ref('intake_columns') }} as headers
    inner join {{ ref('intake_files') }} as files on headers.file_id = files.file_id
    where
        files.kind in ('water_bills', 'water_facilities')
        and headers.field in ('previous_reading', 'current_reading', 'volume', 'charge', 'elevation')

),

scaled as (

    select
        *,
        case
            when field = 'elevation' then {{ qingxi.water_unit_factor('note', "'m'") }}
            when field <> 'charge' then {{ qingxi.water_unit_factor('note', "'m3'") }}
            when note = '分' then 0.01
            else {{ qingxi.magnitude("rtrim(note, '元')") }}
        end as scale
    from notes

)

select file_id, map(list(field), list(scale)) as scales
from scaled
where scale <> 1
group by file_id
