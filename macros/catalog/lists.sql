{% macro list_separators() %},，、;；|｜\r\n\t{% endmacro %}


{% macro list_entries(text, more_separators='') -%}
    list_filter(
        list_transform(
            regexp_split_to_array({{ text }}, '[{{ qingxi.list_separators() }}{{ more_separators }}]'),
            lambda _entry: {{ qingxi.one_line('_entry') }}
        ),
        lambda _entry: _entry is not null
    )
{%- endmacro %}


{# A slash separates Chinese words, but belongs to an address (t.example/群) or to Latin text (24/7). #}
{% macro keywords_in(text) -%}
    flatten(list_transform({{ qingxi.list_entries(text) }}, lambda _words: case
        when regexp_matches(_words, '\p{Han}') and not contains(_words, '.') then {{ qingxi.list_entries('_words', '/／') }}
        else [_words]
    end))
{%- endmacro %}


{% macro portal_of(address) -%}
    {%- call(host) qingxi.let(qingxi.host_of(address), '_host') -%}
        case when contains({{ host }}, '.') then regexp_replace({{ host }}, '^(\*|www)?\.(.+\..)', '\2') end
    {%- endcall -%}
{%- endmacro %}
