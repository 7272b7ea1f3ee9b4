{#- The fields that are converted once for each distinct combination, not for each row. -#}
{% macro spelled_fields() %}
    {{ return(['behavior', 'event', 'channel', 'program', 'content_id', 'region', 'playback_rate']) }}
{% endmacro %}


{#- A valid row, as the row store and the outcome store both hold it. -#}
{% macro viewing_row_columns() %}
    {{ return({
        'row_id': 'bigint', 'terminal_id': 'string', 'label_id': 'bigint', 'started_at': 'timestamp', 'ended_at': 'timestamp',
        'play_id': 'string', 'start_position': 'bigint', 'kept': 'string', 'notes': 'string',
    }) }}
{% endmacro %}


{% macro viewing_part_columns() %}
    {{ return({'part_id': 'bigint', 'owner': 'string', 'platform': 'string', 'first_day': 'bigint', 'last_day': 'bigint'}) }}
{% endmacro %}


{% macro viewing_incident_columns() %}
    {{ return({
        'platform': 'string', 'feed': 'string', 'started_at': 'timestamp', 'ended_at': 'timestamp', 'region_code': 'string',
        'region_name': 'string', 'channel_key': 'string', 'channel_name': 'string', 'reason': 'string', 'status': 'string',
    }) }}
{% endmacro %}


{#- The records that a set of parts holds: rows that steps 6.3 to 6.5 left alone, and the pieces of the others.
    The three conditions are one `case`, because the planner takes each filter to keep a fifth. It would then hold
    the records in memory to join them to their labels, and not the other way round. -#}
{% macro viewing_spans(parts) -%}
    {%- set columns = qingxi.viewing_row_columns() | join(', ') -%}
    (
        select {{ columns }}, cast(null as string) as record_flags, cast(0 as bigint) as seconds_in
        from {{ ref('viewing_row_store') }} as valid
        left join (select row_id as changed_id from {{ ref('viewing_outcome_store') }} where part_id in {{ parts }}) as outcomes
            on valid.row_id = outcomes.changed_id
        where case when rule is null and changed_id is null then part_id in {{ parts }} end
        union all
        select {{ columns }}, record_flags, seconds_in from {{ ref('viewing_piece_store') }} where part_id in {{ parts }}
    )
{%- endmacro %}
