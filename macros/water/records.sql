{# The staged rows of a small kind, with their file's settings, each field tidied as `<field>_text`. #}
{% macro water_rows(kind) -%}
    {%- set fields = qingxi.water_kinds()[kind].fields -%}
    (
        with tidied as (
            select
                staged.*,
                files.* exclude (file_id, part_id, feed),
                -- One pass over a list keeps the compiled SQL short.
                list_transform(
                    [staged.{{ fields | join(', staged.') }}], lambda cell: {{ qingxi.water_text('cell') }}
                ) as texts
            from {{ qingxi.staged_rows([kind]) }} as staged
            inner join {{ ref('water_files') }} as files on staged.file_id = files.file_id
        )

        select
            * exclude (texts, cells, {{ fields | join(', ') }})
            {%- for field in fields %},
            texts[{{ loop.index }}] as {{ field }}_text
            {%- endfor %}
        from tidied
    )
{%- endmacro %}


{# Clause 7.2 c. Rows with one key become one record: the earliest row is kept, and each field comes from the newest
   row that has it. Without updated_at the content breaks the tie, so the order of the rows does not matter. #}
{% macro water_merged(relation, keys, fields) -%}
    (
        select
            * replace (
                coalesce(rule, if(row_id > min(row_id) over record, 'water_duplicate', null)) as rule
                {%- for field in fields %},
                first_value({{ field }} ignore nulls) over newest_first as {{ field }}
                {%- endfor %}
            ),
            nullif(concat_ws(
                ', '
                {%- for field in fields %},
                if(count(distinct if(is_newest, {{ field }}, null)) over record > 1, '{{ field }}', null)
                {%- endfor %}
            ), '') as disputed_fields
        from (
            select
                *,
                updated_at is not distinct from max(updated_at) over (partition by {{ keys | join(', ') }}, rule) as is_newest
            from {{ relation }}
        )
        window
            record as (partition by {{ keys | join(', ') }}, rule),
            newest_first as (
                partition by {{ keys | join(', ') }}, rule
                order by updated_at desc nulls last, {{ fields | join(' desc nulls last, ') }} desc nulls last
                rows between unbounded preceding and unbounded following
            )
    )
{%- endmacro %}


{% macro water_key_rule(key) -%}
    case when {{ key }} is null then 'water_field_missing' when {{ qingxi.names_a_total(key) }} then 'water_total_row' end
{%- endmacro %}


{# The note for an optional field that was given but could not be used. #}
{% macro water_removed(field, value=none) %}
    {{ return((
        field ~ '_text is not null and ' ~ (value or field) ~ ' is null', "'water_value_removed'", field, field ~ '_text', 'null'
    )) }}
{% endmacro %}


{% macro water_converted(field, value) %}
    {{ return((field ~ '_text <> ' ~ value, "'water_value_converted'", field, field ~ '_text', value)) }}
{% endmacro %}


{# The live rows of a small kind's store, as readers see them. #}
{% macro water_published(store) -%}
    (
        select
            records.* exclude (part_id, file_id, line, rule, rejected_field, notes),
            files.feed,
            files.source_file,
            records.line as source_line,
            list_sort(list_distinct(coalesce(string_split({{ qingxi.noted_rules('notes') }}, ','), []))) as flags
        from {{ store }} as records
        inner join {{ ref('live_files') }} as files on records.file_id = files.file_id
        where records.part_id in {{ qingxi.live_parts() }} and records.rule is null
    )
{%- endmacro %}


{# A row's own notes, and on the kept row also those about the merged record. #}
{% macro water_record_notes(notes) -%}
    {%- set dispute = ('disputed_fields is not null', "'water_disputed'", 'record', 'disputed_fields', 'null') -%}
    case
        when rule is null then nullif(concat_ws(chr(30), notes, {{ qingxi.notes([dispute] + notes) }}), '')
        when rule = 'water_duplicate' then notes
    end
{%- endmacro %}
