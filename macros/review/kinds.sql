{% macro review_kinds() %}
    {{ return({
        'decisions': {
            'fields': ['item_id', 'decision', 'reason', 'field', 'value', 'decided_at', 'decided_by', 'note'],
            'required': [['item_id'], ['decision']],
            'grain': 'lookup',
        },
    }) }}
{% endmacro %}


{% macro review_runs() %}{{ return(qingxi.runs('catalog') or qingxi.runs('registry')) }}{% endmacro %}


{% macro review_models() %}
    {{ return({
        'rules': ['review_rules'],
        'stores': ['review_store'],
        'entries': ['review_entries'],
        'fates': ['review_fates'],
    }) }}
{% endmacro %}


{% macro review_implicit_feeds() %}{{ return(qingxi.inbox_feeds({'decisions': 'decisions'})) }}{% endmacro %}


{# The warehouse's path with another suffix, as `qingxi serve` works it out. #}
{% macro beside_warehouse(suffix) %}
    {{- return(modules.re.sub('(?<=[^/\\\\])\\.[^./\\\\]+$', '', target.get('path', '')) ~ suffix) -}}
{% endmacro %}


{% macro inbox_feeds(kinds_by_tray) %}
    {% set feeds = {} %}
    {% for tray, kind in kinds_by_tray.items() %}
        {% set folder = modules.re.sub('([*?[])', '[\\1]', qingxi.beside_warehouse('.inbox/' ~ tray)) %}
        {% do feeds.update({
            'inbox_' ~ tray: {'kind': kind, 'files': folder ~ '/*.jsonl', 'encoding': 'utf-8', 'optional': true},
        }) %}
    {% endfor %}
    {{ return(feeds) }}
{% endmacro %}
