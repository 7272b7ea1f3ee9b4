{% do qingxi.as_store('viewing') %}

select {{ qingxi.part_id('viewing_labels') }} as part_id, labels.* from {{ ref('viewing_labels') }} as labels
