{% do qingxi.as_published() %}

select
    files.feed,
{% for fate in ['read', 'kept', 'merged', 'rejected'] %}
cast(sum(case when counts.fate = '{{ fate }}' then counts.row_count else 0 end) as bigint)
    as rows_{{ fate }}{{ ',' if not loop.last }}
{% endfor %}
from {{ ref('count_store') }} as counts
inner join {{ ref('live_files') }} as files on counts.file_id = files.file_id
where counts.part_id in {{ qingxi.live_parts() }}
group by files.feed
