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
        {%- set surplus = qingxi.list_length('_split') ~ ' - _width' -%}
        {%- set times = [qingxi.list_item('_split', next_time), qingxi.list_item('_split', next_time ~ ' + ' ~ surplus)] -%}
        case
            when {{ surplus }} <= 0 or coalesce({{ qingxi.list_item('_split', at) }}, '') = '' then 0
            when {{ qingxi.has_surplus('_split') }} then {{ surplus }}
            when {{ qingxi.list_transform(qingxi.list_of(times), '_time', qingxi.parse_time('_time') ~ ' is not null') }}
                = {{ qingxi.list_of(['false', 'true']) }} then {{ surplus }}
            else 0
        end
    {%- endif -%}
{%- endmacro %}


{% macro cell_of(index) %}{{ qingxi.list_item('_cells', '_position_' ~ index) }}{% endmacro %}


{% macro has_surplus(cells) -%}
    {{ qingxi.trim_spaces(qingxi.list_join(qingxi.list_slice(cells, '_width + 1'), "''")) }} <> ''
{%- endmacro %}


{% macro realigned_cells(slots, free_text) -%}
    {%- if free_text is none %}_split{% else -%}
        {%- set at = '_position_' ~ slots.index(free_text) -%}
        case
            when _shift = 0 then _split
            else {{ qingxi.list_slice('_split', 1, at ~ ' - 1') }}
                || {{ qingxi.list_of([qingxi.rejoined(qingxi.list_slice('_split', at, at ~ ' + _shift'), '_separator')]) }}
                || {{ qingxi.list_slice('_split', at ~ ' + _shift + 1') }}
        end
    {%- endif -%}
{%- endmacro %}


{% macro intake_fault(slots) -%}
    case
        when _line_fault is not null then _line_fault
        when _cells is null then 'line_unsplittable'
        when _raw = _header_text or _raw = _marked_header_text then 'repeated_header'
        when {{ qingxi.list_length('_cells') }} < _least_width then 'fields_misaligned'
        when {{ qingxi.list_length('_cells') }} > _width and {{ qingxi.has_surplus('_cells') }} then 'fields_misaligned'
        {%- for slot in slots %}{% if slot.startswith('irrelevant:') %}
        when {{ qingxi.has_key('_map_' ~ loop.index0, qingxi.trim_spaces(qingxi.cell_of(loop.index0))) }} then 'irrelevant'
        {%- endif %}{% endfor %}
    end
{%- endmacro %}


{% macro field_value(field, index, feeds) -%}
    {%- set declared = {} -%}
    {%- for name, feed in feeds.items() if field in feed.columns %}{% do declared.update({name: feed.columns[field]}) %}{% endfor -%}
    {%- set cell = qingxi.cell_of(index) -%}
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
        {%- set key = qingxi.trim_spaces(value) -%}
        case when {{ qingxi.has_key('_map_' ~ index, key) }} then _map_{{ index }}[{{ key }}] else {{ value }} end
    {%- else %}{{ value }}{% endif -%}
{%- endmacro %}


{#- The columns under a feed's `keep`, as one JSON object. -#}
{% macro kept_values(slots, feeds) -%}
    case
        when false then cast(null as string)
        {%- for name, feed in feeds.items() if feed.keep -%}
            {%- set values = {} -%}
            {%- for header in feed.keep | sort -%}
                {%- set cell = qingxi.cell_of(slots.index('keep:' ~ header)) -%}
                {%- do values.update({header: qingxi.clean_text(cell)}) -%}
            {%- endfor %}
        when _feed = {{ qingxi.text_literal(name) }} then {{ qingxi.json_of(values) }}
        {%- endfor %}
    end
{%- endmacro %}
