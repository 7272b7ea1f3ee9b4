{#- The expressions of staged_rows. `slots` lists the fields; a field's columns end in its index there. -#}

{#- GY/T 418 6.1.4. How many surplus separators belong inside the free-text field.
    Empty surplus cells are only dropped, unless the next time field shows that the row has shifted. -#}
{% macro misplaced_separators(slots, free_text, time_fields) -%}
    {%- if free_text is none %}0{% else -%}
        {%- set at = '_position_' ~ slots.index(free_text) -%}
        {%- set later_times = [] -%}
        {%- for field in time_fields -%}
            {%- set position = '_position_' ~ slots.index(field) -%}
            {%- do later_times.append('case when ' ~ position ~ ' > ' ~ at ~ ' then ' ~ position ~ ' end') -%}
        {%- endfor -%}
        {%- set next_time = 'least(' ~ later_times | join(', ') ~ ')' -%}
        case
            when len(_split) <= _width or coalesce(_split[{{ at }}], '') = '' then 0
            when {{ qingxi.has_surplus('_split') }} then len(_split) - _width
            when list_transform(
                [_split[{{ next_time }}], _split[{{ next_time }} + len(_split) - _width]],
                lambda _time: {{ qingxi.parse_time('_time') }} is not null
            ) = [false, true] then len(_split) - _width
            else 0
        end
    {%- endif -%}
{%- endmacro %}


{% macro has_surplus(cells) %}trim(array_to_string({{ cells }}[_width + 1:], '')) <> ''{% endmacro %}


{% macro realigned_cells(slots, free_text) -%}
    {%- if free_text is none %}_split{% else -%}
        {%- set at = '_position_' ~ slots.index(free_text) -%}
        case
            when _shift = 0 then _split
            else _split[:{{ at }} - 1] || [list_reduce(_split[{{ at }}:{{ at }} + _shift], lambda _a, _b: _a || _separator || _b)]
                || _split[{{ at }} + _shift + 1:]
        end
    {%- endif -%}
{%- endmacro %}


{% macro intake_fault(slots) -%}
    case
        when _line_fault is not null then _line_fault
        when _cells is null then 'line_unsplittable'
        when ends_with(_raw, _header_text) and ltrim(_raw, chr(65279)) = _header_text then 'repeated_header'
        when len(_cells) < _least_width then 'fields_misaligned'
        when len(_cells) > _width and {{ qingxi.has_surplus('_cells') }} then 'fields_misaligned'
        {%- for slot in slots %}{% if slot.startswith('irrelevant:') %}
        when map_contains(_map_{{ loop.index0 }}, trim(_cells[_position_{{ loop.index0 }}])) then 'irrelevant'
        {%- endif %}{% endfor %}
    end
{%- endmacro %}


{% macro field_value(field, index, feeds) -%}
    {%- set declared = {} -%}
    {%- for name, feed in feeds.items() if field in feed.columns %}{% do declared.update({name: feed.columns[field]}) %}{% endfor -%}
    {%- set cell = '_cells[_position_' ~ index ~ ']' -%}
    {%- set value -%}
        {%- if declared.values() | selectattr('sql') | list or declared.values() | rejectattr('value', 'none') | list -%}
            case
                {%- for name, column in declared.items() if column.sql %}
                when _feed = {{ qingxi.text_literal(name) }} then cast(try({{ column.sql }}
                ) as string)
                {%- endfor %}
                when _constant_{{ index }} is not null then _constant_{{ index }}
                else {{ cell }}
            end
        {%- else %}{{ cell }}{% endif -%}
    {%- endset -%}
    {%- if declared.values() | selectattr('map') | list -%}
        case when map_contains(_map_{{ index }}, trim({{ value }})) then _map_{{ index }}[trim({{ value }})] else {{ value }} end
    {%- else %}{{ value }}{% endif -%}
{%- endmacro %}


{#- The columns under a feed's `keep`, as one JSON object. -#}
{% macro kept_values(slots, feeds) -%}
    case
        when false then cast(null as string)
        {%- for name, feed in feeds.items() if feed.keep -%}
            {%- set values = {} -%}
            {%- for header in feed.keep | sort -%}
                {%- set cell = '_cells[_position_' ~ slots.index('keep:' ~ header) ~ ']' -%}
                {%- do values.update({header: qingxi.clean_text(cell)}) -%}
            {%- endfor %}
        when _feed = {{ qingxi.text_literal(name) }} then {{ qingxi.json_of(values) }}
        {%- endfor %}
    end
{%- endmacro %}
