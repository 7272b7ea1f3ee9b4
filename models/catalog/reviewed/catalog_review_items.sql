{% do qingxi.as_working('catalog') %}

with items as (
    {% for kind, model in [('titles', 'catalog_title'), ('resources', 'catalog_resource')] %}
    select
        row_id,
        stored.part_id,
        records.item_id,
        '{{ kind }}' as kind,
        stored.name as label,
        to_json({{ qingxi.fields_struct(qingxi.catalog_fields(kind), 'cast(records.{} as text)') }}) as record,
        stored.feed,
        stored.source_file,
        stored.source_line
    from {{ ref(model ~ '_store') }} as stored
    inner join (
        select
            *
            {% if kind == 'titles' %}
            -- With its unit, because an editor's bare number is read as minutes.
            replace (if(span % 60 = 0, span // 60 || '分钟', span || '秒') as span)
            {% endif %}
        from {{ ref(model ~ '_records') }}
    ) as records using (row_id)
    where stored.part_id = {{ qingxi.catalog_part() }} and stored.status = 'review'
    {% if not loop.last %}union all{% endif %}
    {% endfor %}
)

select items.*, doubts.rule, doubts.detail
from items
inner join {{ ref('catalog_doubts') }} as doubts using (row_id)
where doubts.is_open
