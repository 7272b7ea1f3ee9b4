{# The live cells of the reading store, kept or not, with their labels and flags. #}
{% macro water_live_cells() -%}
    (
        select
            readings.* exclude (part_id, label_id, marks),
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
                    if(readings.is_repeated_hour, 'reading_repeated_hour', null),
                    if({{ qingxi.water_breaks_limit('readings', 'labels') }} and not is_filled, 'reading_beyond_limit', null)
                ],
                lambda name: name is not null
            )) as flags
        from {{ ref('water_reading_store') }} as readings
        inner join {{ ref('water_label_store') }} as labels
            on readings.part_id = labels.part_id and readings.label_id = labels.label_id
        where labels.part_id in {{ qingxi.live_parts() }}
    )
{%- endmacro %}
