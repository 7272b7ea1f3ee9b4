# Run with `dbt build --target qingxi_test`. Times are seconds, and contents A, B and C are 1, 2 and 3.
# In the tests named overlap_table_*, terminal n is row n of the table in docs/viewing.md.
unit_tests:
  - name: a_row_gets_the_first_rule_that_it_breaks
    model: viewing_validated
    given:
      - input: ref('viewing_normalized')
        format: sql
        rows: |
          select *, 1 as part_id, 1 as label_id, terminal_id as raw_terminal_id, row_id = 13 as is_realigned,
            1000000000 + s as given_start, 1000000000 + e as given_end, 1000000000 as loaded, false as is_off,
            [[1000000000, 1000000100, 1000000000]] as ranges, false as has_unreadable_value, false as rolls_past_midnight,
            case when row_id = 16 then 'events' else 'intervals' end as shape,
            null::int as assumed_seconds, null::int as given_position, null::text as raw_end, null::text as raw_duration,
            null::text as raw_position, null::text as raw_play_id, null::text as play_id, null::text as kept,
            null::text as raw_program, null::timestamp as dated_end, null::int as start_micros
          from (values
            (1, 't', 0, 9, null, null, null, null), (2, null, 9, 0, null, null, null, null),
            (3, '8.28E+15', 0, 9, null, null, null, null), (4, 't', null, 9, null, null, null, null),
            (5, 't', 0, 9, null, null, 'content_missing', null), (6, 't', null, 9, null, 'noon', null, null),
            (7, 't', 0, null, -5, null, null, null), (8, 't', 86401, 86402, null, null, null, null),
            (9, 't', 0, 86401, null, null, null, null), (10, 't', 9, 9, null, null, null, 'irrelevant'),
            (11, 't', -1, 101, null, null, null, null), (12, 't', 0, 9, null, null, null, 'irrelevant'),
            (13, 't', null, 9, null, 'noon', null, null), (14, 't', -9, 1, -5, null, null, null),
            (15, null, 0, 9, null, null, null, 'line_unsplittable'), (16, 't', -9, 1, null, null, null, null)
          ) as given (row_id, terminal_id, s, e, given_duration, raw_start, label_rule, fault)
    expect:
      format: csv
      rows: |
        row_id,rule
        1,
        2,terminal_missing
        3,terminal_rounded
        4,time_missing
        5,content_missing
        6,time_unreadable
        7,duration_negative
        8,date_out_of_range
        9,record_too_long
        10,start_not_before_end
        11,outside_range
        12,irrelevant
        13,fields_misaligned
        14,
        15,line_unsplittable
        16,outside_range

  - name: labels_are_checked_filled_and_flagged
    model: viewing_labels
    given:
      - input: ref('viewing_files')
        format: sql
        rows: select 'f' as feed, 'f' as platform, 'events' as shape, 1 as reach, true as is_due
      - input: ref('viewing_converted')
        format: sql
        rows: |
          select *, 'f' as feed, channel as channel_key, channel as channel_name, rate::text as playback_rate,
            nullif(program, 'none') as program_name, nullif(behavior, 'odd') as known_behavior,
            nullif(event, 'odd') as known_event, region as region_name, behavior as raw_behavior, event as raw_event,
            channel as raw_channel, case when label_id = 8 then chr(65533) else program end as raw_program,
            region as raw_region, rate::text as raw_playback_rate, null::text as raw_content_id, null::text as content_id,
            null::text as channel_code, null::text as region_code, null::text as series, 1 as season, 1 as episode,
            case when label_id = 2 then 'channel_unresolved' end as channel_flag,
            case when label_id = 2 then 'program_unresolved' end as program_flag
          from (values
            (1, null, null, 'a', null, null, null), (2, null, null, 'a', 'p', 'x', null), (3, null, null, null, 'p', null, 17),
            (4, 'odd', null, 'a', null, null, 16), (5, 'live', null, null, 'none', null, null),
            (6, null, 'odd', 'a', null, null, null), (7, null, 'off', null, null, null, null),
            (8, 'live', null, null, null, null, null)
          ) as given (label_id, behavior, event, channel, program, region, rate)
    expect:
      format: csv
      rows: |
        label_id,behavior,playback_rate,rule,label_flags
        1,live,,,
        2,live,,,"channel_unresolved,region_unresolved,program_unresolved"
        3,on_demand,1,,"rate_out_of_range,rate_filled"
        4,,16,,behavior_unknown
        5,live,,content_missing,program_placeholder
        6,live,,event_unknown,
        7,on_demand,1,,
        8,live,,key_undecodable,field_undecodable

  - name: a_view_ends_at_the_next_event_or_its_cap
    model: viewing_views_closed
    given:
      - input: ref('viewing_scope_labels')
        rows:
          - {label_id: 1, content_no: 1, shape: events, is_off: false, platform: p, platform_no: 1}
          - {label_id: 2, shape: events, is_off: true}
      - {input: ref('viewing_terminals'), rows: [{platform_no: 1, terminal_id: t, terminal_no: 1}]}
      - input: ref('viewing_event_details')
        format: sql
        rows: |
          select *, 'p' as platform, 't' as terminal_id
          from (values (6, 300, 900, null), (7, 320, null, 'irrelevant')) as given (row_id, started, start_micros, rule)
      - input: ref('viewing_interacting')
        format: csv
        rows: |
          row_id,terminal_no,label_id,started,ended
          1,1,1,0,100
          2,1,2,30,30
          3,1,1,50,150
          4,1,2,200,200
          5,1,1,300,400
          6,1,1,300,400
    expect:
      format: csv
      rows: |
        row_id,content_no,ended,is_capped
        1,1,30,false
        2,1,30,false
        3,1,150,true
        4,,200,false
        5,,320,false
        6,1,320,false

  - name: beats_are_chained_and_cuts_are_joined
    model: viewing_joined
    given:
      - input: ref('viewing_labelled')
        format: sql
        rows: |
          select *, 1 as label_id, 1 as content_no, 1 as values_no, 1 as label_no, 10 as reach, 1 as playback_rate,
            false as is_off, false as is_uniform, false as is_capped, null::text as play_id, null::text as kept,
            case when terminal_no = 1 then 'heartbeats' else 'intervals' end as shape
          from (values
            (1, 1, 0, 10, null, null), (2, 1, 20, 30, null, null), (3, 1, 41, 51, null, null),
            (4, 2, 0, 10, 'p', 0), (5, 2, 11, 20, null, 11), (6, 2, 20, 30, 'p', 500), (7, 2, 30, 40, 'q', null),
            (8, 2, 42, 50, 'q', null)
          ) as given (row_id, terminal_no, started, ended, program, start_position)
    expect:
      format: csv
      rows: "row_id,joined_until\n1,20\n2,\n3,\n4,11\n5,\n6,\n7,\n8,"

  - name: overlap_table_rows_of_one_content_merge
    model: viewing_islands
    given:
      - {input: ref('viewing_files'), format: sql, rows: "select 0 as file_id, 1::bigint as file_no"}
      - input: ref('viewing_joined')
        format: sql
        rows: |
          select *, 1 as label_id, content_no as values_no, 1 as label_no, false as is_capped, terminal_no = 14 as is_off,
            null::text as play_id, null::int as start_position, null::text as kept,
            case when terminal_no = 13 then 'heartbeats' else 'intervals' end as shape
          from (values
            (1, 1, 1, 0, 60, null), (2, 1, 1, 30, 90, null), (3, 2, 1, 0, 100, null), (4, 2, 1, 20, 30, null),
            (5, 3, 1, 0, 100, 100), (6, 3, 1, 20, 30, null), (7, 3, 1, 100, 150, null),
            (8, 12, 1, 0, 9, null), (9, 12, 1, 0, 9, null), (10, 13, 1, 0, 10, 20), (11, 13, 1, 20, 30, null),
            (12, 14, null, 0, 1, null), (13, 14, 1, 5, 6, null)
          ) as given (row_id, terminal_no, content_no, started, ended, joined_until)
    expect:
      format: csv
      rows: |
        row_id,record_start,rule
        1,0,
        2,0,overlap_merged
        3,0,
        4,0,overlap_merged
        5,0,
        6,0,overlap_merged
        7,0,cut_joined
        8,0,
        9,0,duplicate_row
        10,0,
        11,0,heartbeat_chained
        12,,event_unmatched
        13,,event_closed

  - name: overlap_table_records_are_spanned_and_ranked
    model: viewing_ranked
    given:
      - input: ref('viewing_islands')
        format: csv
        rows: |
          terminal_no,content_no,record_start,started,ended
          1,1,0,0,60
          1,1,0,30,90
          2,1,0,0,100
          2,1,0,20,30
          3,1,0,0,100
          3,1,0,20,30
          3,1,0,100,150
          6,1,0,0,60
          6,2,0,0,90
          7,1,0,0,60
          7,2,0,0,60
          11,1,0,0,100
          11,2,20,20,60
          11,1,0,50,120
    expect:
      format: csv
      rows: |
        terminal_no,content_no,ended,next_start,is_nested,holds_next,is_outranked
        1,1,90,,false,false,false
        2,1,100,,false,false,false
        3,1,150,,false,false,false
        6,1,60,0,false,false,true
        6,2,90,,false,false,false
        7,1,60,,false,false,false
        7,2,60,0,false,false,true
        11,1,120,20,false,true,false
        11,2,60,,true,false,false

  - name: overlap_table_the_later_start_takes_only_the_overlap
    description: A row's id is its terminal and then its content.
    model: viewing_pieces
    given:
      - input: ref('viewing_ranked')
        format: csv
        rows: |
          row_id,terminal_no,started,ended,next_start,is_nested,holds_next,is_outranked
          41,4,0,60,30,false,false,false
          42,4,30,90,,false,false,false
          51,5,0,60,60,false,false,false
          52,5,60,90,,false,false,false
          61,6,0,60,0,false,false,true
          62,6,0,90,,false,false,false
          71,7,0,60,,false,false,false
          72,7,0,60,0,false,false,true
          81,8,0,100,20,false,true,false
          82,8,20,30,,true,false,false
          91,9,0,100,10,false,true,false
          92,9,10,50,20,true,true,false
          93,9,20,30,,true,false,false
          101,10,0,100,10,false,true,false
          102,10,10,40,30,true,false,false
          103,10,30,60,,true,false,false
          111,11,0,120,20,false,true,false
          112,11,20,60,,true,false,false
    expect:
      format: sql
      rows: |
        select * from (values
          (41, 0, 30), (42, 30, 90), (51, 0, 60), (52, 60, 90), (62, 0, 90), (71, 0, 60),
          (81, 0, 20), (82, 20, 30), (81, 30, 100),
          (91, 0, 10), (92, 10, 20), (93, 20, 30), (92, 30, 50), (91, 50, 100),
          (101, 0, 10), (102, 10, 30), (103, 30, 60), (101, 60, 100),
          (111, 0, 20), (112, 20, 60), (111, 60, 120)
        ) as pieces (row_id, started, ended)

  - name: a_rejected_record_takes_all_its_rows
    model: viewing_outcomes
    given:
      - {input: ref('viewing_implausible'), rows: [{row_id: 5, rule: incident_declared}]}
      - {input: ref('viewing_shared_terminals'), format: sql, rows: select 4 as row_id}
      - {input: ref('viewing_cluster_days'), format: sql, rows: "select 0 as row_id, 0 as first_day, 0 as last_day"}
      - input: ref('viewing_islands')
        format: csv
        rows: |
          row_id,terminal_no,content_no,record_start,rule
          1,1,1,0,
          2,1,1,0,cut_joined
          3,1,3,0,
          4,1,2,0,
          5,1,1,70,
          6,1,1,70,duplicate_row
      - input: ref('viewing_ranked')
        format: csv
        rows: |
          row_id,terminal_no,content_no,started,ended,next_start,is_outranked
          1,1,1,0,60,0,true
          3,1,3,0,90,0,true
          4,1,2,0,90,70,false
          5,1,1,70,80,,false
    expect:
      format: csv
      rows: |
        row_id,rule,record_flags
        1,same_start_shorter,overlap_trimmed
        2,same_start_shorter,
        3,same_span_content,overlap_trimmed
        4,,"overlap_trimmed,terminal_shared"
        5,incident_declared,
        6,duplicate_row,

  - name: an_outcome_is_stored_with_its_row_as_it_came
    description: Row 2 is an event, and row 3 has a play id. Rows 3 and 61 are implausible, and only 61 is alone.
    model: viewing_changed_rows
    given:
      - {input: ref('viewing_scope_labels'), rows: [{label_id: 1, shape: intervals}, {label_id: 2, shape: events}]}
      - {input: ref('viewing_terminals'), rows: [{terminal_no: 1, terminal_id: a}]}
      - {input: ref('viewing_screen'), rows: [{block_no: 0, members: 14}, {block_no: 1, members: 1}]}
      - {input: ref('viewing_implausible'), rows: [{row_id: 3, rule: incident_declared}, {row_id: 61, rule: incident_detected}]}
      - {input: ref('viewing_scope'), rows: [{row_id: 3, terminal_id: a}, {row_id: 61, terminal_id: b, started: 7, ended: 9}]}
      - input: ref('viewing_interacting')
        format: csv
        rows: "row_id,label_id,started,ended,play_id\n1,1,0,10,\n2,2,30,30,\n3,1,40,50,p"
      - input: ref('viewing_outcomes')
        format: sql
        rows: |
          select *, 1 as terminal_no, 1 as label_id, null::bigint as record_row_id, null::bigint as record_ended,
            null::text as record_flags, null::bigint as cluster_first_day, null::bigint as cluster_last_day
          from (values (1, 0, 10, 'cut_joined'), (2, 29, 30, 'event_closed'), (3, 40, 50, 'incident_declared'))
            as given (row_id, started, ended, rule)
    expect:
      format: csv
      rows: |
        row_id,terminal_id,started,ended,play_id,rule
        1,a,0,10,,cut_joined
        2,a,30,30,,event_closed
        3,a,40,50,p,incident_declared
        61,b,7,9,,incident_detected
