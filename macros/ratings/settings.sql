{#- The var `universe`, checked, as rows of platform, region and terminals. A null platform means the only one. -#}
{% macro declared_universes() -%}
    {%- set declared = qingxi.setting('universe') -%}
    {%- set forms = ' Give a number of terminals, {my_feed: 500000} or {my_feed: {all: 500000, "440100": 90000}}.' -%}
    {%- set platforms = [] -%}
    {%- for feed, settings in (qingxi.feed_settings(['viewing']) if declared is not none else {}).items() -%}
        {%- if (settings.platform or feed) not in platforms %}{% do platforms.append(settings.platform or feed) %}{% endif -%}
    {%- endfor -%}
    {%- if declared is number and platforms | length > 1 -%}
        {{ exceptions.raise_compiler_error('universe is one number, but there are several platforms: ' ~ platforms | join(', ') ~ '.' ~ forms) }}
    {%- endif -%}
    (
        select * from {{ qingxi.no_rows({'platform': 'string', 'region': 'string', 'terminals': 'bigint'}) }} as none_yet
        {%- for platform, regions in (declared if declared is mapping else {} if declared is none else {none: declared}).items() -%}
        {%- if platforms and platform is not none and platform | string not in platforms -%}
            {{ exceptions.raise_compiler_error('universe names ' ~ platform ~ ', but the platforms are: ' ~ platforms | join(', ') ~ '.') }}
        {%- endif -%}
        {%- for region, terminals in (regions if regions is mapping else {'all': regions}).items() -%}
        {%- if terminals is boolean or terminals is not number or terminals < 1 or terminals != terminals | int -%}
            {{ exceptions.raise_compiler_error('universe must be a whole number above 0, not ' ~ terminals ~ '.' ~ forms) }}
        {%- elif not modules.re.fullmatch('all|[0-9]{6}', region | string) -%}
            {{ exceptions.raise_compiler_error('universe names the region ' ~ region ~ ', which is neither all nor six digits.' ~ forms) }}
        {%- endif %}
        union all
        select {{ 'null' if platform is none else qingxi.text_literal(platform | string) }}, '{{ region }}', {{ terminals | int }}
        {%- endfor -%}
        {%- endfor %}
    )
{%- endmacro %}


{#- The var `rated_behaviors`, checked, as an SQL list for `in`. -#}
{% macro rated_behaviors() -%}
    {%- set known = ['live', 'timeshift', 'catchup', 'on_demand'] -%}
    {%- set declared = qingxi.setting('rated_behaviors') -%}
    {%- set behaviors = declared if declared is sequence and declared is not string else [declared] -%}
    {%- if not behaviors or behaviors | reject('in', known) | list -%}
        {{ exceptions.raise_compiler_error('rated_behaviors must list some of ' ~ known | join(', ') ~ ', not ' ~ declared ~ '.') }}
    {%- endif -%}
    ('{{ behaviors | join("', '") }}')
{%- endmacro %}
