{{ config(
    materialized='incremental',
    incremental_strategy='append',
    full_refresh=false,
    schema='qingxi_store',
    pre_hook='{{ qingxi.require_whole_build(model, with_tests=true) }}',
    post_hook={'sql': '{{ qingxi.prune_stores(this) }}', 'transaction': false},
) }}

-- This one insert publishes the build. It waits for every store, and so for every test on them.
{% for store in qingxi.shared_stores() + qingxi.models_of('stores') %}
-- depends_on: {{ ref(store) }}
{% endfor %}

with wanted as (
    select * from {{ ref('parts_after') }}
),

live as (
    {% if is_incremental() %}
    select part_id, owner from {{ this }}
    where part_id in {{ qingxi.live_parts(this) }}
    {% else %}
    select * from wanted where false
    {% endif %}
),

changes as (
    select part_id, owner, false as is_retired from wanted
    where part_id not in (select part_id from live)
    union all
    select part_id, owner, true as is_retired from live
    where part_id not in (select part_id from wanted)
)

select
    (select max(build_id) from {{ source('qingxi', 'builds') }}) as build_id,
    part_id,
    owner,
    is_retired,
    current_timestamp as committed_at
from changes
