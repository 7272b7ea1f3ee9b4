{% do qingxi.as_working('water') %}

-- A user's list replaces the example list of the same name. A code also stands for itself.
with own as (

    select code_list, name, code, row_id
    from {{ ref('water_code_rows') }}
    where rule is null

),

listed as (

    select * from own
    union all
    select code_list, name, code, 0 as row_id
    from {{ ref('water_example_codes') }}
    where code_list not in (select code_list from own)

)

select
    code_list,
    {{ qingxi.match_key('spelling') }} as name_key,
    arg_max(code, row_id) as code
from listed, unnest([name, code]) as spellings (spelling)
group by all
