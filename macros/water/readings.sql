{# The stored cells, kept or not, with their marks applied, and the readings inserted into gaps. #}
{% macro water_cells(parts) -%}
    (
        select
            cells.part_id,
            cells.row_id,
            cells.label_id,
            cells.series_id,
            coalesce(marks.instant, cells.instant) as instant,
            coalesce(marks.value, cells.value) as value,
            cells.qualifier,
            if(marks.value is null, coalesce(cells.rule, marks.rule), null) as rule,
            cells.rejected_text,
            marks.marks
        from {{ ref('water_reading_store') }} as cells
        left join {{ ref('water_mark_store') }} as marks
            on cells.row_id = marks.row_id
                and cells.position = marks.position
                and cells.part_id = marks.part_id
                and marks.label_id is null
        where {{ parts | format('cells.part_id') }}

        union all by name

        select * exclude (position) from {{ ref('water_mark_store') }}
        where label_id is not null and {{ parts | format('part_id') }}
    )
{%- endmacro %}


{% macro water_new_cells() %}{{ qingxi.water_cells(qingxi.is_of_this_build('%s')) }}{% endmacro %}


{# The published cells, with their labels and all their flags. #}
{% macro water_live_cells() -%}
    (
        select
            readings.* exclude (part_id, label_id, series_id, marks),
            labels.* exclude (part_id, flag, twins),
            readings.row_id // {{ qingxi.id_base() }} as file_id,
            readings.row_id % {{ qingxi.id_base() }} as line,
            {{ qingxi.water_to_local('readings.instant') }} as measured_at,
            coalesce(readings.marks in ('gap_filled', 'gap_inserted'), false) as is_filled,
            list_sort(list_filter(
                coalesce(string_split(readings.marks, ','), []) || [
                    labels.flag,
                    if(labels.factor <> 1 and readings.value is not null and not is_filled, 'reading_converted', null),
                    if(readings.qualifier is not null, 'reading_censored', null),
                    if({{ qingxi.water_breaks_limit('readings', 'labels') }} and not is_filled, 'reading_beyond_limit', null)
                ],
                lambda name: name is not null
            )) as flags
        from {{ qingxi.water_cells('%s in ' ~ qingxi.live_parts()) }} as readings
        inner join {{ ref('water_label_store') }} as labels
            on readings.part_id = labels.part_id and readings.label_id = labels.label_id
    )
{%- endmacro %}
