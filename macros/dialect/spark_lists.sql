{% macro spark__bind(value, name, body) %}transform(array({{ value }}), {{ name }} -> {{ body }})[0]{% endmacro %}

{% macro spark__list_of(items) %}array({{ items | join(', ') }}){% endmacro %}

{% macro spark__list_item(list, position) %}get({{ list }}, cast({{ position }} as int) - 1){% endmacro %}

{% macro spark__list_slice(list, first, last) -%}
    slice({{ list }}, {{ first }}, greatest({{ last or qingxi.list_length(list) }} - ({{ first }}) + 1, 0))
{%- endmacro %}

{% macro spark__list_length(list) %}array_size({{ list }}){% endmacro %}

{% macro spark__list_transform(list, name, body) %}transform({{ list }}, {{ name }} -> {{ body }}){% endmacro %}

{% macro spark__list_filter(list, name, condition) %}filter({{ list }}, {{ name }} -> {{ condition }}){% endmacro %}

{% macro spark__list_join(list, separator) %}array_join({{ list }}, {{ separator }}){% endmacro %}

{% macro spark__list_rows(list) %}explode({{ list }}){% endmacro %}

{% macro spark__each_of(list) %}explode({{ list }}){% endmacro %}

{% macro spark__numbered_rows(list, number, item) -%}
    inline(transform({{ list }}, (_item, _index) -> struct(_index + 1, _item))) as ({{ number }}, {{ item }})
{%- endmacro %}

{% macro spark__struct_rows(list) %}inline({{ list }}){% endmacro %}

{% macro spark__pieces_of(text, code_point) -%}
    split({{ text }}, '\u{{ "%04X" | format(code_point) }}')
{%- endmacro %}

{% macro spark__has_key(map, key) %}map_contains_key({{ map }}, {{ key }}){% endmacro %}

{% macro spark__rejoined(list, separator) %}array_join({{ list }}, {{ separator }}){% endmacro %}

{% macro spark__last_position(list, name, condition) -%}
    array_max(transform({{ list }}, ({{ name }}, _n) -> case when {{ condition }} then _n + 1 end))
{%- endmacro %}

{#- sequence counts down when the last is the smaller. -#}
{% macro spark__integers_between(first, last) -%}
    case when {{ first }} <= {{ last }} then sequence({{ first }}, {{ last }}) end
{%- endmacro %}
