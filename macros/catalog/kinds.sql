{% macro catalog_fields(kind) %}
    {{ return({
        'titles': [
            'name', 'label', 'description', 'hposter', 'vposter', 'is_hot', 'tag', 'children_count', 'author', 'tv_name',
            'tv_host', 'span', 'comments', 'language', 'actors', 'directors', 'playdate', 'country', 'movietype',
            'content_type', 'avg_marks', 'capture_site', 'channel',
        ],
        'resources': [
            'name', 'url', 'infohash', 'protocol', 'format', 'language', 'cnt_size', 'quality', 'data_rate', 'duration',
        ],
    }[kind]) }}
{% endmacro %}


{% macro catalog_kinds() %}
    {% set address = ['resource_id', 'url', 'infohash'] %}
    {{ return({
        'titles': {'fields': qingxi.catalog_fields('titles'), 'required': [['name']], 'reads': ['decisions']},
        'resources': {
            'fields': qingxi.catalog_fields('resources'),
            'required': [['name'], ['url', 'infohash']],
            'reads': ['decisions'],
        },
        'keywords': {'fields': ['keyword'], 'required': [['keyword']], 'load': 'replace'},
        'portals': {'fields': ['portal'], 'required': [['portal']], 'load': 'replace'},
        'people': {'fields': ['name', 'aliases', 'country'], 'required': [['name']], 'load': 'replace'},
        'probes': {'fields': ['url', 'outcome', 'detail', 'probed_at'], 'required': [['url'], ['outcome'], ['probed_at']]},
        'popularity': {
            'fields': address + ['site', 'clicks', 'rank', 'searches'],
            'required': [address, ['clicks', 'rank', 'searches']],
            'load': 'snapshot',
        },
        'cache_sites': {'fields': ['site', 'capacity'], 'required': [['site'], ['capacity']], 'load': 'snapshot'},
        'cache_contents': {
            'fields': address + ['site', 'copy_id', 'size', 'progress', 'progressed_at', 'observed_at'],
            'required': [['site'], address, ['progress']],
            'load': 'snapshot',
        },
    }) }}
{% endmacro %}


{% macro catalog_defaults() %}
    {{ return({
        'display_rating_floor': none,
        'dead_after_failures': 3,
        'search_weight': 1,
        'rank_weight': 1000000,
        'high_heat': 10000,
        'normal_heat': 1000,
        'cache_fill_share': 0.9,
        'stalled_hours': 24,
    }) }}
{% endmacro %}


{% macro max_episodes() %}5000{% endmacro %}


{% macro catalog_models() %}
    {{ return({
        'rules': ['catalog_rules'],
        'headers': ['catalog_headers'],
        'stores': ['catalog_title_store', 'catalog_resource_store', 'catalog_plan_store'],
        'entries': ['catalog_entries'],
        'fates': ['catalog_fates'],
        'review_items': ['catalog_review_items'],
    }) }}
{% endmacro %}


{% macro catalog_implicit_feeds() %}
    {{ return(qingxi.inbox_feeds({'titles': 'titles', 'bt': 'resources', 'http': 'resources', 'probes': 'probes'})) }}
{% endmacro %}
