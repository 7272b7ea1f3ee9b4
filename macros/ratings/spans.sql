{#- The published records cut at midnight. A record's first day is taken apart from its later ones, so that a filter
    on the day reaches the stores. -#}
{% macro records_by_day() -%}
    {%- set started, ended = qingxi.epoch_seconds('started_at'), qingxi.epoch_seconds('ended_at') -%}
    {%- set first_day, last_day = qingxi.day_of(started), qingxi.day_of(ended ~ ' - 1') -%}
    (
        select
            terminal_id,
            label_id,
            search_key as day,
            {{ started }} as started,
            least({{ ended }}, ({{ first_day }} + 1) * 86400) as ended
        from {{ qingxi.viewing_spans(qingxi.live_parts(), 'cast(started_at as date)') }} as published
        union all
        select terminal_id, label_id, {{ qingxi.date_of_day('day_no') }}, day_no * 86400, least({{ ended }}, (day_no + 1) * 86400)
        from (
            select *, {{ qingxi.each_of(qingxi.integers_between(first_day ~ ' + 1', last_day)) }} as day_no
            from {{ qingxi.viewing_spans(qingxi.live_parts(), last_day ~ ' - ' ~ first_day) }} as published
            where search_key > 0
        ) as later_days
    )
{%- endmacro %}


{#- Those, once for their own region and once for `all`. A macro and no model, so that each use is planned by itself
    and a filter on the region reaches the stores. -#}
{% macro day_spans() -%}
    (
        select
            labels.platform,
            labels.region,
            spans.day,
            case when labels.behavior in {{ qingxi.rated_behaviors() }} then labels.channel_key end as channel_key,
            spans.terminal_id,
            spans.started,
            spans.ended
        from {{ qingxi.records_by_day() }} as spans
        inner join (
            select 'all' as region, * from {{ qingxi.in_force('viewing_label_store') }} as stored
            union all
            select coalesce(region_code, 'unknown'), * from {{ qingxi.in_force('viewing_label_store') }} as stored
        ) as labels on spans.label_id = labels.label_id
    )
{%- endmacro %}
