{#- The published records cut at midnight, once for their own region and once for `all`. A macro and no model, so that
    each use is planned by itself and a filter on the region reaches the stores. -#}
{% macro day_spans() -%}
    (
        {%- for region in ["'all'", "coalesce(labels.region_code, 'unknown')"] %}
        {{ 'union all' if not loop.first }}
        select
            labels.platform,
            {{ region }} as region,
            {{ qingxi.date_of_day('spans.day_no') }} as day,
            case when labels.behavior in {{ qingxi.rated_behaviors() }} then labels.channel_key end as channel_key,
            spans.terminal_id,
            greatest(spans.started, spans.day_no * 86400) as started,
            least(spans.ended, (spans.day_no + 1) * 86400) as ended
        from (
            select *, {{ qingxi.each_of(qingxi.integers_between(qingxi.day_of('started'), qingxi.day_of('ended - 1'))) }} as day_no
            from (
                select
                    terminal_id,
                    label_id,
                    {{ qingxi.epoch_seconds('started_at') }} as started,
                    {{ qingxi.epoch_seconds('ended_at') }} as ended
                from {{ qingxi.viewing_spans(qingxi.live_parts()) }} as published
            ) as in_seconds
        ) as spans
        inner join {{ qingxi.in_force('viewing_label_store') }} as labels on spans.label_id = labels.label_id
        {%- endfor %}
    )
{%- endmacro %}
