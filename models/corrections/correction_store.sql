{% do qingxi.as_store('corrections') %}

-- Every build waits for this model, so it does no work until the warehouse holds a sheet.
{% if not execute or qingxi.feed_settings(['corrections']) %}
select {{ qingxi.typed(qingxi.correction_columns()) }} from {{ ref('corrections_judged') }}
{% else %}
select * from {{ qingxi.no_rows(qingxi.correction_columns()) }} as none_yet
{% endif %}
