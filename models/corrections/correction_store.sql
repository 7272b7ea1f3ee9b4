{% do qingxi.as_store('corrections') %}

select {{ qingxi.typed(qingxi.correction_columns()) }} from {{ ref('corrections_judged') }}
