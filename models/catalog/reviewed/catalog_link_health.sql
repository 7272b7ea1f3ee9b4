{% do qingxi.as_working('catalog') %}

with probes as (
    select distinct url_key, outcome, detail, observed_at, { 'second': observed_at, 'exact': exact_time } as moment
    from {{ ref('catalog_reports') }}
    where kind = 'probes' and rule is null
),

dated as (
    select *, max(moment) filter (outcome = 'ok') over (partition by url_key) as last_success from probes
)

select
    url_key,
    max(observed_at) as probed_at,
    count(*) filter (outcome = 'failed' and (last_success is null or moment > last_success)) as failures,
    failures >= {{ qingxi.setting('dead_after_failures') }} as is_dead,
    coalesce(arg_max(outcome, (moment, outcome)) filter (outcome != 'inconclusive') = 'refused', false) as is_private
from dated
group by url_key
