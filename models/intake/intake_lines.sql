{% do qingxi.as_working(none, 'view') %}

{% set corrections = qingxi.applied_corrections() if qingxi.runs('corrections') %}

-- A correction replaces its line here, ahead of every rule. Without any, this is the archive itself.
-- depends_on: {{ ref('intake_deliveries') }}
{% if corrections and qingxi.feed_settings(['corrections']) %}
select
    lines.file_id,
    lines.line,
    coalesce(corrected.new_text, lines.text) as text,
    case when corrected.new_text is null then lines.fault end as fault
from {{ source('qingxi', 'archive') }} as lines
left join {{ corrections }} as corrected
    on lines.file_id = corrected.target_file_id and lines.line = corrected.target_line
{% else %}
select file_id, line, text, fault from {{ source('qingxi', 'archive') }}
{% endif %}
