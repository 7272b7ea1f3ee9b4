{#- One row for each input row of the files due, with a text column for each field of the kinds (`of_feed` for a field named `feed`).
    Our own columns start with an underscore until the end, because a feed's `sql` uses its own headers as names. -#}
{% macro staged_rows(kinds, free_text=none, time_fields=[]) -%}
    {%- set all_kinds, feeds = qingxi.kinds(), qingxi.feed_settings(kinds) -%}
    {%- set fields, inputs, filters, kept = [], [], [], [] -%}
    {%- for kind in kinds %}{% do fields.extend(all_kinds[kind].fields | reject('in', fields) | list) %}{% endfor -%}
    {%- for feed in feeds.values() -%}
        {%- do inputs.extend(feed.columns.values() | map(attribute='inputs') | sum(start=[])) -%}
        {%- do filters.extend(feed.irrelevant) -%}
        {%- do kept.extend(feed.keep) -%}
    {%- endfor -%}
    {%- set slots, given = fields[:], qingxi.given_fields() -%}
    {%- for prefix, names in [('sql:', inputs), ('irrelevant:', filters), ('keep:', kept)] -%}
        {%- for name in names | unique(true) %}{% do slots.append(prefix ~ name) %}{% endfor -%}
    {%- endfor -%}
    (
        with layouts as (
            select
                files.part_id as _part_id,
                files.file_id as _file_id,
                files.feed as _feed,
                files.separator as _separator,
                files.header_line as _header_line,
                files.header_text as _header_text,
                {{ qingxi.text_literal('\ufeff') }} || files.header_text as _marked_header_text,
                files.width as _width,
                files.least_width as _least_width,
                mappings.*
            from {{ ref('intake_files') }} as files
            inner join (
                select
                    file_id as _mapped_file_id
                    {%- for slot in slots %},
                    {%- set of_slot = 'filter (where field = ' ~ qingxi.text_literal(slot) ~ ')' %}
                    any_value(position) {{ of_slot }} as _position_{{ loop.index0 }},
                    any_value(constant) {{ of_slot }} as _constant_{{ loop.index0 }},
                    any_value(value_map) {{ of_slot }} as _map_{{ loop.index0 }}
                    {%- endfor %}
                from {{ ref('intake_mappings') }}
                group by file_id
            ) as mappings on files.file_id = mappings._mapped_file_id
            where files.kind in ('{{ kinds | join("', '") }}')
        ),

        split as (
            select
                layouts.*,
                lines.line as _line,
                lines.text as _raw,
                lines.fault as _line_fault,
                {{ qingxi.split_line('lines.text', '_separator') }} as _split
            from {{ ref('intake_lines') }} as lines
            inner join layouts on lines.file_id = layouts._file_id
            where lines.line > layouts._header_line
        ),

        measured as (
            select *, {{ qingxi.misplaced_separators(slots, free_text, time_fields) }} as _shift from split
        ),

        realigned as (
            select *, {{ qingxi.realigned_cells(slots, free_text) }} as _cells from measured
        ),

        named as (
            select
                *
                {%- for name in inputs | unique %},
                nullif(trim(coalesce(
                    {%- for spelling in inputs | unique(true) if spelling | lower == name | lower -%}
                        _cells[_position_{{ slots.index('sql:' ~ spelling) }}],
                    {%- endfor %} null
                )), '') as {{ qingxi.quoted(name) }}
                {%- endfor %}
            from realigned
        )

        select
            _part_id as part_id,
            _file_id as file_id,
            _line as line,
            _file_id * {{ qingxi.id_base() }} + _line as row_id,
            _feed as feed,
            _raw as raw,
            _cells as cells,
            _shift > 0 as is_realigned,
            {{ qingxi.intake_fault(slots) }} as fault,
            {{ qingxi.kept_values(slots, feeds) }} as kept
            {%- for field in fields %},
            {{ qingxi.field_value(field, loop.index0, feeds) if field in given else 'cast(null as string)' }}
            as {{ qingxi.quoted('of_feed' if field == 'feed' else field) }}
            {%- endfor %}
        from named
    )
{%- endmacro %}
