{% do qingxi.as_working('review', 'table') %}

{% set fields = qingxi.kinds().values() | map(attribute='fields') | sum(start=[]) | unique %}
{% set local_time = qingxi.parse_time('decided_at', 'time_format', 'source_zone', qingxi.time_formats(['decisions'])) %}

with files as (
    select
        file_id,
        loaded_at,
        {{ qingxi.json_text('settings', 'time_format') }} as time_format,
        {{ qingxi.json_text('settings', 'timezone') }} as source_zone
    from {{ ref('intake_files') }}
),

cleaned as (
    select
        part_id,
        file_id,
        line,
        row_id,
        fault,
        lower({{ qingxi.clean_text('item_id') }}) as item_id,
        {{ qingxi.match_key('decision') }} as decision,
        nullif(trim(reason), '') as reason,
        {{ qingxi.clean_text('field') }} as field,
        coalesce(value, '') as value,
        -- To the microsecond, since an editor can change their mind within a second.
        case
            when coalesce(trim(decided_at), '') = '' then loaded_at
            when time_format is null and regexp_matches(decided_at, '^\d{4}-.*:.*(Z|[+-]\d\d:\d\d)$')
                then timezone('UTC', try_cast(decided_at as timestamptz))
            else timezone('UTC', timezone('{{ qingxi.setting("timezone") }}', {{ local_time }}))
        end as decided_at
    from {{ qingxi.staged_rows(['decisions']) }}
    inner join files using (file_id)
)

select
    * exclude (fault),
    coalesce(fault, case
        when item_id is null or decided_at is null then 'review_unusable_decision'
        when decision in ('approve', 'reject') then null
        when decision = 'correct' and field in ('{{ fields | join("', '") }}') then null
        else 'review_unusable_decision'
    end) as rule
from cleaned
