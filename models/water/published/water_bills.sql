{% do qingxi.as_published('water') %}

select * from {{ qingxi.water_published(ref('water_bill_store')) }}
