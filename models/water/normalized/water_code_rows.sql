{% do qingxi.as_working('water') %}

with tidied as (

    select
        part_id,
        file_id,
        line,
        row_id,
        fault,
        lower({{ qingxi.water_text('code_list') }}) as code_list,
        {{ qingxi.water_text('name') }} as name,
        {{ qingxi.water_text('code') }} as code
    from {{ qingxi.staged_rows(['water_codes']) }}

)

select
    * exclude (fault) replace (
        -- A spreadsheet drops the zeros of 001.
        if(code_list = 'structure' and regexp_full_match(code, '\d{1,2}'), lpad(code, 3, '0'), code) as code
    ),
    case
        when fault is not null then fault
        when code_list is null or name is null or code is null then 'water_field_missing'
        when code_list not in ('structure', 'device') then 'water_field_unreadable'
        when code_list = 'structure' and not regexp_full_match(code, '\d{1,3}|[0-9A-Z]{3}')
            then 'water_field_unreadable'
    end as rule
from tidied
