{% macro viewing_kinds() %}
    {{ return({
        'viewing': {
            'fields': [
                'terminal_id', 'started_at', 'ended_at', 'duration', 'date', 'beat_at', 'event_at', 'event', 'behavior',
                'channel', 'program', 'content_id', 'region', 'play_id', 'start_position', 'playback_rate',
            ],
            'required': [['terminal_id'], ['channel', 'program', 'content_id']],
            'grain': 'file',
            'reads': ['channels'],
        },
        'channels': {
            'fields': ['channel', 'channel_code', 'channel_name'],
            'required': [['channel', 'channel_name'], ['channel_code', 'channel_name']],
            'grain': 'lookup',
            'load': 'replace',
        },
        'incidents': {
            'fields': ['started_at', 'ended_at', 'feed', 'region', 'channel', 'reason'],
            'required': [['started_at'], ['ended_at']],
            'grain': 'lookup',
            'load': 'replace',
        },
    }) }}
{% endmacro %}


{% macro viewing_defaults() %}
    {{ return({
        'max_record_seconds': 86400,
        'max_playback_rate': 16,
        'earliest_time': '2000-01-01 00:00:00',
        'max_future_seconds': 86400,
        'clean_from': none,
        'clean_to': none,
        'universe': none,
        'rated_behaviors': ['live'],
    }) }}
{% endmacro %}


{% macro viewing_models() %}
    {{ return({
        'headers': ['viewing_headers'],
        'rules': ['viewing_rules'],
        'stores': [
            'viewing_label_store', 'viewing_row_store', 'viewing_outcome_store', 'viewing_piece_store',
            'viewing_incident_store', 'viewing_part_store',
        ],
        'parts': ['viewing_parts'],
        'entries': ['viewing_entries'],
        'derived_entries': ['viewing_derived_entries'],
        'once_only_rules': [
            'channel_unresolved', 'channel_without_code', 'region_unresolved', 'program_placeholder', 'position_filled',
            'rate_filled', 'cut_joined', 'heartbeat_chained',
        ],
        'fates': ['viewing_fates'],
        'left_out': ['viewing_left_out'],
        'unreadable': ['viewing_unreadable'],
    }) }}
{% endmacro %}
