{% do qingxi.as_working('viewing') %}

-- 6.1.3, 6.1.4: each line is split, realigned and named by its file's header.
select * from {{ qingxi.staged_rows(['viewing'], 'program', ['started_at', 'ended_at', 'beat_at', 'event_at']) }}
