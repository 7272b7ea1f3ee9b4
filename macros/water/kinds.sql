{# Clause 5.1: each class is cleaned only when its own files or settings change. Facilities and devices go together. #}
{% macro water_kinds() %}
    {{ return({
        'water_readings': {
            'fields': ['station_id', 'measured_at', 'indicator', 'value', 'unit', 'sample_point', 'updated_at'],
            'required': [['station_id'], ['measured_at'], ['indicator'], ['value']],
            'grain': 'kind',
            'reads': ['water_indicators'],
        },
        'water_facilities': {
            'fields': ['facility_id', 'name', 'facility_type', 'region', 'x', 'y', 'elevation', 'updated_at'],
            'required': [['facility_id']],
            'load': 'replace',
            'grain': 'domain',
            'reads': ['water_codes'],
        },
        'water_devices': {
            'fields': ['device_id', 'name', 'model', 'device_class', 'facility_id', 'installed_on', 'updated_at'],
            'required': [['device_id']],
            'load': 'replace',
            'grain': 'domain',
            'reads': ['water_codes'],
        },
        'water_bills': {
            'fields': [
                'customer_id', 'customer_name', 'meter_id', 'period', 'previous_reading', 'current_reading', 'volume',
                'unit_price', 'charge', 'id_number', 'sex', 'ethnic_group', 'marital_status', 'address', 'updated_at',
            ],
            'required': [['customer_id'], ['period'], ['current_reading', 'volume', 'charge']],
            'grain': 'kind',
        },
        'water_media': {
            'fields': ['path', 'size', 'modified_at', 'sha256'],
            'load': 'snapshot',
            'grain': 'kind',
            'listing': true,
        },
        'water_indicators': {
            'fields': [
                'indicator', 'aliases', 'type', 'unit', 'min_possible', 'max_possible', 'limit_min', 'limit_max',
                'tap_limit_min',
            ],
            'required': [['indicator']],
            'load': 'replace',
            'grain': 'lookup',
        },
        'water_codes': {
            'fields': ['code_list', 'name', 'code'],
            'required': [['code_list'], ['name'], ['code']],
            'load': 'replace',
            'grain': 'lookup',
        },
    }) }}
{% endmacro %}


{% macro water_defaults() %}
    {{ return({
        'water_spike_steps': 4,
        'water_spike_minutes': 60,
        'water_stuck_readings': 6,
        'water_redundant_correlation': 0.99,
    }) }}
{% endmacro %}


{% macro water_models() %}
    {{ return({
        'stores': [
            'water_reading_store', 'water_mark_store', 'water_label_store',
            'water_facility_store', 'water_device_store', 'water_bill_store', 'water_media_store',
        ],
        'entries': ['water_entries'],
        'derived_entries': ['water_reading_notes'],
        'fates': ['water_fates'],
        'rules': ['water_rules'],
        'headers': ['water_headers'],
    }) }}
{% endmacro %}


{% macro water_part(kind) -%}
    (select part_id from {{ ref('intake_tables') }} where kind = '{{ kind }}')
{%- endmacro %}
