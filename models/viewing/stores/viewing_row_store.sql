{% do qingxi.as_store('viewing') %}

select * from {{ ref('viewing_validated') }}
