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
