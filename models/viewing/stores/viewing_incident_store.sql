{% do qingxi.as_store('viewing') %}

{% set columns = qingxi.viewing_incident_columns() | join(', ') %}

select part_id, {{ columns }} from {{ ref('viewing_declared_incidents') }}
union all
select
    {{ qingxi.part_id('viewing_bursts', 'dense_rank() over (order by platform, cast(started_at as date))') }}
        as part_id,
    {{ columns }}
from {{ ref('viewing_bursts') }}
