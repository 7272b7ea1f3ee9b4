{% do qingxi.as_working('catalog', 'table') %}

-- Few addresses come twice, so only the rows that share one are ranked.
with addresses as (
    select row_id, batch, fullness, item_id, unnest(address_keys) as address_key
    from {{ ref('catalog_resource_rows') }}
    where rule is null
),

repeated as (
    select address_key from addresses
    group by address_key
    having count(*) > 1
),

shared as (
    select *, dense_rank() over (order by batch, -fullness, item_id, row_id) as precedence
    from addresses
    inner join repeated using (address_key)
),

firsts as (
    select
        row_id,
        precedence,
        min(precedence) over (partition by address_key, batch) as first_in_batch,
        min(precedence) over (partition by address_key) as first_ever,
        arg_min(row_id, precedence) over (partition by address_key) as first_row_id
    from shared
)

select
    row_id,
    precedence,
    case when min(first_in_batch) < precedence then 'resource_duplicate' else 'resource_known' end as rule,
    arg_min(first_row_id, first_ever) as kept_row_id,
    -- Its URL is one resource's and its infohash another's, so neither may gain the other's address.
    count(distinct first_ever) filter (first_ever < precedence) > 1 as is_bridge
from firsts
group by row_id, precedence
having min(first_ever) < precedence
