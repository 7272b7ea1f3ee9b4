{% do qingxi.as_working('water') %}

-- 单位名称 may name a unit or an organisation. The first rows of the file tell which.
with candidates as (

    select files.file_id, headers.position, files.separator, files.header_line, files.head_lines, files.head_texts
    from {{ ref('intake_files') }} as files
    inner join {{ ref('intake_columns') }} as headers on files.file_id = headers.file_id
    where
        files.kind = 'water_readings' and files.is_due and headers.field is null
        and regexp_full_match(
            {{ qingxi.match_key('headers.header') }},
            '单位(?:名称|符号)|(?:数值|数据|结果|指标|参数|监测|检测|测量|度量)单位|量纲|units|uom|unit_?name'
        )

),

cells as (

    select
        file_id,
        position,
        {{ qingxi.water_text('(' ~ qingxi.split_line('text', 'separator') ~ ')[position]') }} as cell,
        {{ qingxi.water_unit_key('cell') }} as cell_key
    from (select *, unnest(head_lines) as line, unnest(head_texts) as text from candidates)
    where line > header_line

),

judged as (

    select file_id, position, count(cell) as filled, count_if({{ qingxi.water_is_unit('cell_key') }}) as units
    from cells
    group by all

)

select file_id, arg_max(position, units) as unit_position
from judged
where 2 * units >= filled
group by file_id
