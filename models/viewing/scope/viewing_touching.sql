{% do qingxi.as_working('viewing') %}

select scope.*, labels.platform_no
from {{ ref('viewing_scope') }} as scope
inner join {{ ref('viewing_screen') }} as screen on {{ qingxi.is_in_set('scope.row_id', 'screen') }}
inner join {{ ref('viewing_scope_labels') }} as labels on scope.label_id = labels.label_id
