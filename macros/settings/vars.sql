{% macro shared_defaults() %}
    {{ return({'timezone': 'Asia/Shanghai', 'max_unreadable_share': 0.5}) }}
{% endmacro %}


{% macro setting(name) %}
    {%- for domain in ['shared'] + qingxi.domains() -%}
        {%- set defaults = qingxi.described(domain, 'defaults') -%}
        {%- if name in defaults %}{{ return(var(name, defaults[name])) }}{% endif -%}
    {%- endfor -%}
    {{ exceptions.raise_compiler_error('No domain has a setting named ' ~ name) }}
{% endmacro %}


{% macro settings_of(domain) %}
    {%- set values = {} -%}
    {%- for name, default in qingxi.described(domain, 'defaults').items() -%}
        {%- do values.update({name: var(name, default)}) -%}
    {%- endfor -%}
    {{ return(values) }}
{% endmacro %}


{#- The validated settings of every feed in force, by name.
    They come from the warehouse, because history is also cleaned for feeds that this run leaves out. -#}
{% macro feed_settings(kinds) %}
    {%- set feeds = {} -%}
    {%- set deliveries = qingxi.built('intake_deliveries') -%}
    {%- if deliveries -%}
        {%- set query = 'select distinct feed, kind, settings from ' ~ deliveries ~ ' order by feed' -%}
        {%- for feed, kind, settings in run_query(query).rows if kind in kinds -%}
            {%- do feeds.update({feed | string: fromjson(settings)}) -%}
        {%- endfor -%}
    {%- endif -%}
    {{ return(feeds) }}
{% endmacro %}


{% macro time_formats(kinds) %}
    {{ return(qingxi.feed_settings(kinds).values() | map(attribute='time_format') | select | unique(true) | list) }}
{% endmacro %}


{#- `column`, or null if no feed sets a timezone. That halves the SQL of each time, which dbt and the planner both read. -#}
{% macro zone_column(kinds, column) %}
    {{ return(column if qingxi.feed_settings(kinds).values() | selectattr('timezone') | list else 'null') }}
{% endmacro %}


{% macro kept_names(kinds) %}
    {{ return(qingxi.feed_settings(kinds).values() | map(attribute='keep') | sum(start=[]) | unique | list) }}
{% endmacro %}


{#- The fields that any file due has. The others compile to null, which costs nothing for each row. -#}
{% macro given_fields() %}
    {%- set mappings = qingxi.built('intake_mappings') -%}
    {%- set query = 'select distinct field from ' ~ mappings ~ ' where position is not null or is_computed' -%}
    {{ return(run_query(query).rows | map('first') | list if mappings else []) }}
{% endmacro %}


{#- `seconds` where `column` has a value. If no file due has the field, the planner is spared that long expression. -#}
{% macro seconds_if_given(field, column, seconds) -%}
    {%- if field in qingxi.given_fields() -%}
        case when {{ column }} <> '' then {{ seconds }} end
    {%- else -%}
        cast(null as bigint)
    {%- endif -%}
{%- endmacro %}
