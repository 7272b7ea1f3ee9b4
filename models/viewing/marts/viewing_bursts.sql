{% do qingxi.as_working('viewing') %}

select * from {{ qingxi.no_rows(qingxi.viewing_incident_columns()) }} as none_yet
