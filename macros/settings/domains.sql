{#- A domain describes itself in the macros <domain>_kinds, <domain>_defaults and <domain>_models. -#}
{% macro domains() %}
    {%- set present = [] -%}
    {%- for domain in ['viewing', 'registry', 'water', 'catalog', 'review', 'corrections'] if qingxi.get(domain ~ '_models') -%}
        {%- do present.append(domain) -%}
    {%- endfor -%}
    {{ return(present) }}
{% endmacro %}


{% macro described(domain, aspect) %}
    {%- set describe = qingxi.get(domain ~ '_' ~ aspect) -%}
    {{ return(describe() if describe else {}) }}
{% endmacro %}


{#- Malformed feeds are passed over here, so that intake can name the fault. -#}
{% macro runs(domain) %}
    {%- set feeds = var('feeds', none) -%}
    {%- if not qingxi.get(domain ~ '_models') or not qingxi.engine_runs(domain) -%}
        {{ return(false) }}
    {%- elif not feeds or qingxi.reaches_every_domain() -%}
        {{ return(true) }}
    {%- elif qingxi.get(domain ~ '_runs') -%}
        {{ return(qingxi.get(domain ~ '_runs')()) }}
    {%- endif -%}
    {%- set fed = feeds.values() | map(attribute='kind', default='viewing') if feeds is mapping else [] -%}
    {{ return(fed | select('in', qingxi.described(domain, 'kinds') | list) | list | length > 0) }}
{% endmacro %}


{% macro running_domains() %}
    {%- set running = [] -%}
    {%- for domain in qingxi.domains() if qingxi.runs(domain) -%}
        {%- do running.append(domain) -%}
    {%- endfor -%}
    {{ return(running) }}
{% endmacro %}


{% macro kinds() %}
    {%- set all = {} -%}
    {%- for domain in qingxi.domains() -%}
        {%- for name, kind in qingxi.described(domain, 'kinds').items() -%}
            {%- do all.update({name: dict(kind, domain=domain)}) -%}
        {%- endfor -%}
    {%- endfor -%}
    {{ return(all) }}
{% endmacro %}


{#- The running domains' models or seeds of one role, such as stores or entries. -#}
{% macro models_of(role) %}
    {%- set names = [] -%}
    {%- for domain in qingxi.running_domains() -%}
        {%- do names.extend(qingxi.described(domain, 'models').get(role, [])) -%}
    {%- endfor -%}
    {{ return(names) }}
{% endmacro %}


{#- With `by_name`, a model may lack some of the columns. -#}
{% macro union_of(role, columns, by_name=false) -%}
    (
        select * from {{ qingxi.no_rows(columns) }} as none_yet
        {%- for name in qingxi.models_of(role) %}
        {{ qingxi.union_by_name() if by_name else 'union all' }}
        select {{ '*' if by_name else qingxi.typed(columns) }} from {{ ref(name) }}
        {%- endfor %}
    )
{%- endmacro %}


{% macro typed(columns) -%}
    {% for name, type in columns.items() %}cast({{ name }} as {{ type }}) as {{ name }}{{ ', ' if not loop.last }}{% endfor %}
{%- endmacro %}


{% macro no_rows(columns) -%}
    (select {% for name, type in columns.items() %}cast(null as {{ type }}) as {{ name }}{{ ', ' if not loop.last }}{% endfor %} limit 0)
{%- endmacro %}


{% macro all_but(relation, columns) %}{{ relation }}.* except ({{ columns }}){% endmacro %}
