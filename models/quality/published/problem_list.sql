{% do qingxi.as_published() %}

{% set is_private = qingxi.shows_private_column('files', 'entries') %}

with entries as (
    select {{ qingxi.typed(qingxi.entry_columns()) }}, raw
    from {{ ref('ledger_store') }}
    where part_id in {{ qingxi.live_parts() }}
    union all
    select *, null as raw from {{ qingxi.derived_entries() }} as derived
)

select
    files.feed,
    files.source_file,
    entries.line as source_line,
    entries.rule,
    rules.clause,
    rules.step,
    rules.action,
    entries.field,
    {% for column in ['old_value', 'new_value', 'raw'] %}
    -- Viewing logs name boxes, not people, and masks would hide their ids and compact times.
    case
        when files.domain = 'viewing' then entries.{{ column }}
        {% if column == 'raw' %}
        when {{ is_private.row }} then null
        {% else %}
        when {{ is_private.value }} then {{ qingxi.mask_value('entries.' ~ column) }}
        {% endif %}
        else {{ qingxi.mask_numbers('entries.' ~ column) }}
    end as {{ column }},
    {% endfor %}
    rules.description_en,
    rules.remedy_en,
    rules.description_zh,
    rules.remedy_zh
from entries
inner join {{ ref('rule_catalogue') }} as rules on entries.rule = rules.rule
inner join {{ ref('live_files') }} as files on entries.file_id = files.file_id
where rules.action <> 'skip'
