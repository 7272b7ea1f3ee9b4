{# As a view it is read afresh each time, for only the rows and columns wanted, and is never held in memory. #}
{% do qingxi.as_working('viewing', 'view') %}

{% set same = 'row_id, terminal_no, label_id, started, ended, play_id, start_position, kept, '
    ~ 'values_no, label_no, shape, reach, is_off, is_uniform, program, playback_rate' %}

select {{ same }}, labels.content_no, cast(null as boolean) as is_capped
from {{ ref('viewing_interacting') }}
inner join {{ ref('viewing_scope_labels') }} as labels using (label_id)
where labels.shape <> 'events'
union all
select {{ same }}, views.content_no, views.is_capped
from {{ ref('viewing_views_closed') }} as views
inner join {{ ref('viewing_scope_labels') }} as labels using (label_id)
