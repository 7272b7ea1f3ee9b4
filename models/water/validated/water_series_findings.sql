{% do qingxi.as_working('water') %}

select * from {{ ref('water_spikes') }}
union all
select * from {{ ref('water_stuck_runs') }}
union all
select * from {{ ref('water_meter_events') }}
