# A column is described where it first appears, and named by its anchor after that.
models:
  - name: viewing_files
    description: One row for each viewing file in force, with its settings as columns.
    columns: [
      &file_id {name: file_id, description: The delivered file. Ids ascend in order of arrival.},
      {name: file_no, description: "The file's rank by feed, name and hash, which breaks ties."},
      &part_id {name: part_id, description: "The set of stored rows, published and retired as one, that holds this."},
      &feed {name: feed, description: The feed's name.},
      &platform {name: platform, description: The set of feeds within which an id is one terminal.},
      &shape {name: shape, description: "`intervals`, `heartbeats` or `events`."},
      &reach {name: reach, description: How many seconds past its end a row can still be joined to another.},
      {name: is_due, description: Whether this build cleans the file.},
      {name: ranges, description: "The ranges of the builds that cleaned it, or null once one had none."},
      {name: loaded, description: "When it was loaded, in seconds."},
      {name: declares_platform, description: Whether its feed names a platform.},
      {name: time_format, description: The feed's strptime pattern.},
      {name: timezone, description: The zone of its times that have no offset.},
      {name: duration_unit, description: The unit of its durations that are bare numbers.},
      {name: position_unit, description: The same for its positions.},
      {name: assumed_seconds, description: How long a row that gives only a moment is taken to last.},
    ]

  - name: viewing_staged
    description: Clauses 6.1.3 and 6.1.4. One row for each input row of the files due, with its fields as received.
    columns: [
      *file_id, *part_id, *feed,
      &line {name: line, description: "The line in the file, from 1."},
      &row_id {name: row_id,
        description: "The input row, from its file and line. A record has that of its earliest row."},
      &raw {name: raw, description: The row as received.},
      {name: cells, description: The row's cells.},
      &is_realigned {name: is_realigned, description: Whether stray separators were put back into the programme name.},
      &fault {name: fault, description: "The intake rule that rejects the row, if any."},
      &kept {name: kept, description: "The columns under the feed's `keep`, as JSON."},
      &terminal_id {name: terminal_id, description: "The box, device or user."},
      &started_at {name: started_at, description: "The start, in local time."},
      &ended_at {name: ended_at, description: "The end, in local time. It is not part of the span."},
      {name: duration, description: The duration.},
      {name: date, description: The date of times that are only clocks.},
      {name: beat_at, description: The heartbeat's time.},
      {name: event_at, description: The event's time.},
      &event {name: event, description: "The event, as the feed spells it."},
      &behavior {name: behavior,
        description: "The way of viewing. Converted, it is `live`, `timeshift`, `catchup`, `on_demand`, or null if unknown."},
      &channel {name: channel, description: "The channel's name, number or code."},
      &program {name: program, description: The programme's name.},
      &content_id {name: content_id, description: The provider's id for the content.},
      &region {name: region, description: The region's code or name.},
      &play_id {name: play_id, description: The id of one playback.},
      &start_position {name: start_position, description: Where in the programme playback began.},
      &playback_rate {name: playback_rate, description: The speed of playback.},
    ]

  - name: viewing_lookup_rows
    description: One row for each row of the channel and incident feeds. A row that cannot be used stops the build.
    columns: [
      *part_id, *file_id, *line, *fault, *channel, *region, *feed, *started_at, *ended_at,
      {name: kind, description: The feed's kind.},
      {name: place, description: "The feed, file and line, for messages."},
      &channel_code {name: channel_code, description: "The channel's Annex A code, if it is known."},
      &channel_name {name: channel_name, description: "The channel's standard name, or else the name as received."},
      &reason {name: reason, description: "The declared reason, or the evidence for a burst."},
      {name: problem, description: "A message that stops the build, if any."},
    ]

  - name: viewing_channel_directory
    description: One row for each usable row of the channel feeds.
    columns: [
      *channel, *channel_code, *channel_name,
    ]

  - name: viewing_spellings
    description: >
      Clauses 6.1.1 and 6.1.2. One row for each label, which is a feed's distinct combination of descriptive fields.
      Labels are converted once, not for each row.
    columns: [
      *behavior, *event, *channel, *program, *content_id, *region, *playback_rate, *feed,
      &label_id {name: label_id,
        description: "The label, which is a distinct combination of feed and descriptive fields."},
      &raw_behavior {name: raw_behavior, description: The behavior as received.},
      &raw_event {name: raw_event, description: The event as received.},
      &raw_channel {name: raw_channel, description: The channel as received.},
      &raw_program {name: raw_program, description: The program as received.},
      &raw_content_id {name: raw_content_id, description: The content id as received.},
      &raw_region {name: raw_region, description: The region as received.},
      &raw_playback_rate {name: raw_playback_rate, description: The playback rate as received.},
    ]

  - name: viewing_converted
    description: >
      Clauses 6.1.6.2 to 6.1.6.4. One row for each label, with its channel, region, programme and terms converted.
    columns: [
      *label_id, *raw_behavior, *behavior, *raw_event, *event, *raw_channel, *channel, *raw_program, *program,
      *raw_content_id, *content_id, *raw_region, *region, *raw_playback_rate, *playback_rate, *feed, *channel_code,
      *channel_name,
      {name: known_behavior, description: The behaviour that the spelling stands for.},
      {name: known_event, description: "`tune` or `off`, if the spelling is known."},
      {name: rate, description: The playback rate as a number.},
      &channel_key {name: channel_key, description: The same for all spellings of one channel.},
      {name: channel_flag, description: "The rule that flags the channel, if any."},
      {name: program_name, description: The programme's name in its one form.},
      &series {name: series, description: The title without its season and episode.},
      &season {name: season, description: The season's number.},
      &episode {name: episode, description: The episode's number.},
      {name: program_flag, description: "The rule that flags the programme, if any."},
      &region_code {name: region_code, description: The six-digit code of GB/T 2260.},
      &region_name {name: region_name, description: "The region's name, as received if it is unresolved."},
    ]

  - name: viewing_normalized
    description: Clause 6.1.6.1. One row for each input row, with its label and its times read.
    columns: [
      *part_id, *row_id, *fault, *is_realigned, *kept, *raw_program, *label_id, *terminal_id, *play_id,
      {name: raw_terminal_id, description: The terminal id as received.},
      {name: raw_play_id, description: The play id as received.},
      {name: raw_position, description: The position as received.},
      {name: raw_date, description: The date as received.},
      {name: raw_start, description: The start as received.},
      {name: raw_end, description: The end as received.},
      {name: raw_duration, description: The duration as received.},
      {name: label_rule, description: The rule that rejects every row of the label.},
      &is_off {name: is_off, description: Whether it is a standby or power-off event.},
      &has_unreadable_value {name: has_unreadable_value,
        description: "Whether the label's region, behaviour or rate could not be read."},
      {name: assumed_seconds, description: How long a heartbeat or an event lasts until 6.3 knows better.},
      {name: time_format, description: The feed's strptime pattern.},
      {name: timezone, description: The zone of the feed's times.},
      {name: duration_unit, description: The unit of a duration that is a bare number.},
      {name: position_unit, description: The same for a position.},
      *shape,
      {name: start_text, description: "The start as received, with the zero that a clock of five digits has lost."},
      {name: end_text, description: The same for the end.},
      &start_micros {name: start_micros, description: "An event's fraction of a second, in microseconds."},
      {name: loaded, description: "When the file was archived, in seconds."},
      {name: ranges, description: "Each clean_from and clean_to that the file was cleaned for, in seconds."},
      {name: midnight, description: "The start of the row's date, in seconds."},
      {name: start_clock, description: "The start in seconds after midnight, if it is only a clock."},
      {name: end_clock, description: "The end in seconds after midnight, if it is only a clock."},
      {name: rolls_past_midnight, description: Whether that end is before that start.},
      {name: dated_start, description: That start with its date.},
      {name: dated_end, description: That end with its date.},
      {name: given_start, description: "The start that the row gives, in seconds."},
      {name: given_end, description: "The end that the row gives, in seconds."},
      {name: given_duration, description: "The duration that the row gives, in seconds."},
      {name: given_position, description: "The position that the row gives, in seconds."},
    ]

  - name: viewing_labels
    description: Clauses 6.2.1, 6.2.2 and 6.3.3. One row for each label, with its checked values and its content key.
    columns: [
      *label_id, *feed, *is_off, *behavior, *channel_key, *channel_code, *channel_name, *program, *series, *season,
      *episode, *content_id, *region_code, *region_name, *playback_rate, *has_unreadable_value,
      *platform, *shape, *reach,
      &is_live {name: is_live, description: Whether the behaviour is live.},
      &content_key {name: content_key, description: What is watched. Records with one key merge.},
      &rule {name: rule, description: "The id of the rule that applies, if any. See `rule_catalogue`."},
      &notes {name: notes, description: "What happened to the values, as JSON objects; null if nothing did."},
      &label_flags {name: label_flags, description: The rules in those notes.},
    ]

  - name: viewing_validated
    description: Clauses 6.1.5 and 6.2. One row for each input row, with the first rule that rejects it.
    columns: [
      *part_id, *row_id, *terminal_id, *label_id, *started_at, *ended_at, *play_id, *start_position, *kept, *notes,
      *rule, *start_micros,
    ]

  - name: viewing_file_days
    description: One row for each file cleaned in this build, rule and span of days.
    columns: [
      *part_id, *rule, *file_id, *platform,
      &first_day {name: first_day, description: "The first day, counted from 1970."},
      &last_day {name: last_day, description: "The last day, counted from 1970."},
      {name: first_started, description: "The earliest start, in seconds."},
      {name: last_ended, description: "The latest end, in seconds."},
      {name: shapes_records, description: "Whether the rows are valid, or are rejected events that still end a view."},
      &row_count {name: row_count, description: The number of input rows.},
    ]

  - name: viewing_declared_incidents
    description: One row for each declared incident, with its channel and region converted.
    columns: [
      *part_id, *platform, *feed, *started_at, *ended_at, *region_code, *region_name, *channel_key, *channel_name,
      *reason,
      &status {name: status,
        description: "`declared` and `detected` incidents remove records; a `suspect` removes nothing."},
    ]

  - name: viewing_scope_parts
    description: >
      One row for each span of days that changed, and for each stored part and span that must be cleaned again with it.
    columns: [
      *part_id, *platform, *first_day, *last_day,
      {name: owner, description: "What made the part, or `dirty` for days that changed."},
    ]

  - name: viewing_carried_rows
    description: One row for each valid row of another day that is chained to a day that changed.
    columns: [
      *row_id, *terminal_id, *label_id, *started_at, *ended_at, *play_id, *start_position, *kept, *notes,
    ]

  - name: viewing_scope
    description: One row for each valid row that steps 6.3 to 6.5 see in this build.
    columns: [
      *row_id, *terminal_id, *label_id, *started_at, *ended_at, *play_id, *start_position, *kept, *notes,
      &started {name: started, description: "The start, in seconds of local time since 1970."},
      &ended {name: ended, description: "The end, likewise. It is not part of the span."},
    ]

  - name: viewing_scope_labels
    description: One row for each label that rows in scope may have, with numbers that sort as its texts do.
    columns: [
      *label_id, *feed, *platform, *shape, *reach, *is_off, *program, *channel_key, *region_code, *region_name,
      *playback_rate,
      &is_uniform {name: is_uniform, description: Whether only a play id could tell two rows of this content apart.},
      &platform_no {name: platform_no, description: The platform's rank.},
      {name: is_screened, description: Whether the platform's rows are sorted to find those that touch nothing.},
      &content_no {name: content_no, description: The content key's rank.},
      &values_no {name: values_no, description: The rank of the values that decide whether rows are identical.},
      &label_no {name: label_no, description: "The rank of the whole label, which breaks ties."},
    ]

  - name: viewing_screen
    description: >
      The rows in scope that may touch another of their terminal, as a bitmap. The others are records as they stand.
    columns: [
      {name: block_no, description: "A row's id, divided by 60."},
      {name: members, description: One bit for each row of the block.},
    ]

  - name: viewing_touching
    description: One row for each row in scope that the screen lets through.
    columns: [
      *row_id, *terminal_id, *label_id, *started_at, *ended_at, *play_id, *start_position, *kept, *notes, *started,
      *ended, *platform_no,
    ]

  - name: viewing_terminals
    description: One row for each terminal of a platform that has a row in viewing_touching.
    columns: [
      *platform_no, *terminal_id,
      &terminal_no {name: terminal_no, description: A number for the platform and terminal.},
    ]

  - name: viewing_interacting
    description: One row for each row of viewing_touching, with a number in place of its terminal.
    columns: [
      *row_id, *terminal_no, *label_id, *started, *ended, *play_id, *start_position, *kept, *notes,
    ]

  - name: viewing_cluster_days
    description: One row for each interacting row whose cluster passes a midnight.
    columns: [
      *row_id, *first_day, *last_day,
    ]

  - name: viewing_event_details
    description: The events on the days in scope that have a fraction of a second, or are rejected but still end a view.
    columns: [*row_id, *platform, *terminal_id, *started, *start_micros, *rule]

  - name: viewing_views_closed
    description: Clause 6.3.1 for event logs. One row for each event, with each view ended at the next event.
    columns: [
      *row_id, *terminal_no, *label_id, *play_id, *start_position, *kept, *content_no, *started, *ended,
      &is_capped {name: is_capped, description: Whether no event closed the view. Null for other shapes.},
    ]

  - name: viewing_labelled
    description: One row for each interacting row, with its label's values and, for an event, the span of its view.
    columns: [
      *row_id, *terminal_no, *label_id, *values_no, *label_no, *shape, *reach, *is_uniform, *program, *playback_rate,
      *play_id, *start_position, *kept, *is_off, *content_no, *started, *ended, *is_capped,
    ]

  - name: viewing_joined
    description: Clauses 6.3.1 and 6.3.4. One row for each interacting row, with how far a chain or a cut carries it.
    columns: [
      *row_id, *terminal_no, *label_id, *content_no, *values_no, *label_no, *shape, *is_off, *is_capped, *started,
      *ended, *play_id, *start_position, *kept,
      {name: joined_until, description: Rows of the same content that start by this second belong to the same record.},
    ]

  - name: viewing_islands
    description: >
      Clauses 6.4.1 and 6.4.2. One row for each interacting row, with the record of the same content that it belongs to.
    columns: [
      *row_id, *terminal_no, *label_id, *content_no, *started, *ended, *is_capped, *rule,
      {name: record_start, description: "The start of the row's record, in seconds."},
    ]

  - name: viewing_ranked
    description: Clause 6.4.2. One row for each merged record, set against the other records of its terminal.
    columns: [
      *row_id, *terminal_no, *label_id, *content_no, *started, *ended,
      {name: raw_seconds, description: "The seconds of its rows, summed."},
      {name: differs_from_row, description: Whether the record is other than its earliest row.},
      &record_flags {name: record_flags, description: The rules of steps 6.3 and 6.4 that marked the record.},
      {name: next_start, description: The start of the terminal's next record.},
      {name: is_outranked, description: Whether another record of the same start stays in its place.},
      {name: holds_next, description: Whether the terminal's next record ends before this one.},
      {name: is_nested, description: Whether an earlier record ends after this one.},
    ]

  - name: viewing_pieces
    description: Clause 6.4.2. One row for each stretch of time that a record keeps.
    columns: [
      *row_id, *started, *ended,
    ]

  - name: viewing_shared_terminals
    description: One row for each record in a run that holds far more viewing than time has passed.
    columns: [
      *row_id,
    ]

  - name: viewing_burst_areas
    description: One row for each place of a feed and each area that holds it, from the whole feed down to the county.
    columns: [
      *platform, *feed, *region_code, *region_name,
      &place_no {name: place_no, description: A number for the feed and region.},
      &depth {name: depth,
        description: "0 for the feed, 1 a province, 2 a prefecture, 3 a county or an unresolved region."},
      &area {name: area,
        description: "The leading digits of its regions' codes, or `?` and an unresolved name. Empty for the feed."},
    ]

  - name: viewing_burst_labels
    description: One row for each label in scope, with its place and its channel.
    columns: [
      *label_id, *channel_key, *channel_name, *platform, *place_no,
    ]

  - name: viewing_burst_minutes
    description: One row for each area and minute in which records start, on the days that changed.
    columns: [
      *platform, *feed, *depth, *area,
      &day_no {name: day_no, description: "The day, counted from 1970."},
      {name: minute_no, description: "The minute, counted from 1970."},
      &start_count {name: start_count, description: The records that start in it.},
      {name: round_count, description: Those that start at second 0.},
    ]

  - name: viewing_burst_runs
    description: Clause 6.5, the screen. One row for each area and run of minutes with far more starts than usual.
    columns: [
      *platform, *feed, *depth, *area, *day_no, *start_count,
      &run_no {name: run_no, description: A number for the run.},
      &first_minute {name: first_minute, description: "The run's first minute, counted from 1970."},
      &last_minute {name: last_minute, description: The run's last minute.},
      &usual_rate {name: usual_rate, description: Starts a second in the busier half hour on either side.},
      &high_rate {name: high_rate, description: Starts a second in the run's high minutes.},
      &is_at_data_edge {name: is_at_data_edge,
        description: Whether the feed has next to nothing before or after it that day.},
      &has_rounded_clocks {name: has_rounded_clocks,
        description: Whether over a tenth of ordinary starts fall on second 0.},
    ]

  - name: viewing_burst_candidates
    description: One row for each run that could hold a tenth of its area's terminals.
    columns: [
      *run_no, *platform, *feed, *depth, *area, *day_no, *first_minute, *last_minute, *usual_rate, *high_rate,
      *start_count, *is_at_data_edge, *has_rounded_clocks,
      &active_terminals {name: active_terminals, description: The area's terminals that day.},
      &feed_terminals {name: feed_terminals, description: The feed's terminals that day.},
    ]

  - name: viewing_burst_records
    description: One row for each record that reaches 6.5 on a day with a run.
    columns: [
      *terminal_id, *label_id, *started, *ended,
    ]

  - name: viewing_burst_starts
    description: One row for each candidate and record that starts in or near it, programme boundaries aside.
    columns: [
      *run_no, *terminal_id, *started, *channel_key, *channel_name,
      {name: follows_on, description: Whether it starts within five seconds of the terminal's last end.},
      {name: stays, description: "Whether it lasts ten minutes, or goes on in another record of its channel."},
    ]

  - name: viewing_burst_windows
    description: One row for each candidate, with its edges to the second.
    columns: [
      *run_no, *started, *ended,
    ]

  - name: viewing_burst_measures
    description: One row for each candidate, with its size, its shape and what its terminals did.
    columns: [
      *platform, *feed, *depth, *area, *day_no, *active_terminals, *feed_terminals, *is_at_data_edge, *started, *ended,
      *usual_rate, *start_count, *channel_key, *channel_name,
      {name: is_rounded, description: Whether rounded clocks explain why the starts coincide.},
      {name: rise, description: "Starts in the window's first fifth, less those in as long before it."},
      {name: fall, description: "Starts in the window's last fifth, less those in as long after it."},
      {name: terminals, description: The terminals that start in the window.},
      {name: switching_terminals, description: Those that were watching another channel.},
      {name: staying_terminals, description: Those that stay.},
      {name: spread, description: The seconds in which the middle 80% of them start.},
      {name: channel_terminals, description: Those on the commonest channel.},
    ]

  - name: viewing_burst_verdicts
    description: Clause 6.5. One row for each burst and each area that shows it, judged by the signs of a machine.
    columns: [
      *platform, *feed, *depth, *area, *day_no, *started, *ended, *active_terminals, *channel_key, *channel_name,
      *status, *reason,
      {name: share, description: The part of the active terminals that start in the window.},
      {name: surplus_terminals, description: The terminals beyond the usual number.},
      {name: is_on_one_channel, description: Whether the surplus is all on the commonest channel.},
    ]

  - name: viewing_bursts
    description: One row for each burst, detected or suspect, in the area that fits it.
    columns: [
      *platform, *feed, *started_at, *ended_at, *region_code, *region_name, *channel_key, *channel_name, *reason,
      *status,
    ]

  - name: viewing_implausible
    description: Clause 6.5. One row for each row in scope that starts in a declared or detected incident.
    columns: [
      *row_id, *rule,
    ]

  - name: viewing_outcomes
    description: >
      One row for each interacting row that steps 6.3 to 6.5 changed, merged or rejected, or that a later day may need.
    columns: [
      *row_id, *terminal_no, *label_id, *started, *ended, *rule, *record_flags,
      &record_row_id {name: record_row_id, description: The earliest row of the row's record.},
      &record_ended {name: record_ended, description: "The record's end before trimming, in seconds."},
      &cluster_first_day {name: cluster_first_day,
        description: "The first day of the row's cluster, if that passes a midnight."},
      &cluster_last_day {name: cluster_last_day, description: Its last day.},
    ]

  - name: viewing_changed_rows
    description: One row for each row that has an outcome, with its values as they were before step 6.3.
    columns: [
      *row_id, *terminal_id, *label_id, *started, *ended, *play_id, *start_position, *kept, *notes, *rule,
      *record_row_id, *record_ended, *record_flags, *cluster_first_day, *cluster_last_day,
    ]

  - name: viewing_entries
    description: One row for each rejected row, for the ledger.
    columns: [
      *part_id, *file_id, *line, *rule, *raw,
      &field {name: field, description: The field that this is about.},
      &old_value {name: old_value, description: The value before.},
      &new_value {name: new_value,
        description: "The value after. For a merged row, the row that stands for its record."},
    ]

  - name: viewing_fates
    description: One row for each part and file, with the rows that it keeps and merges.
    columns: [
      *part_id, *file_id,
      {name: rows_kept, description: The rows that stand for a record.},
      {name: rows_merged, description: The rows merged into another's record.},
      {name: units_per_row, description: What a row counts for in the balance; always 1 here.},
    ]

  - name: viewing_left_out
    description: One row for each file that has rows outside clean_from and clean_to.
    columns: [
      *part_id,
      {name: left_out_from, description: "The earliest start that lay outside the range, in seconds."},
      {name: left_out_to, description: "The latest end that lay outside the range, in seconds."},
    ]

  - name: viewing_parts
    description: One row for each part that this build makes or retires, files aside.
    columns: [
      *part_id,
      &owner {name: owner, description: "What made the part, such as `file`."},
      {name: is_retired, description: Whether the part is withdrawn rather than published.},
    ]

  - name: viewing_unreadable
    description: One row for each new file that has unknown behaviours.
    columns: [
      *file_id, *rule, *row_count,
    ]

  - name: viewing_label_store
    description: One row for each label of each build.
    columns: [
      *part_id, *label_id, *feed, *platform, *shape, *reach, *is_off, *is_live, *behavior, *channel_key, *channel_code,
      *channel_name, *program, *series, *season, *episode, *content_id, *region_code, *region_name, *playback_rate,
      *content_key, *rule, *has_unreadable_value, *notes, *label_flags,
    ]

  - name: viewing_row_store
    description: One row for each input row, after steps 6.1 and 6.2. A valid row with no outcome is a record.
    columns: [
      *part_id, *row_id, *terminal_id, *label_id, *started_at, *ended_at, *play_id, *start_position, *kept, *notes,
      *rule, *start_micros,
    ]

  - name: viewing_outcome_store
    description: One row for each row that has an outcome in steps 6.3 to 6.5.
    columns: [
      *part_id, *row_id, *terminal_id, *label_id, *started_at, *ended_at, *play_id, *start_position, *kept, *notes,
      *rule, *record_row_id, *record_flags,
      {name: record_ended_at, description: The record's end before trimming.},
      {name: row_first_day, description: The day on which the row starts.},
      {name: row_last_day, description: The last day that the row reaches.},
    ]

  - name: viewing_piece_store
    description: One row for each piece of a record that has an outcome.
    columns: [
      *part_id, *row_id, *terminal_id, *label_id, *started_at, *ended_at, *play_id, *start_position, *kept, *notes,
      *record_flags,
      {name: seconds_in, description: How long after its record's start the piece begins.},
    ]

  - name: viewing_incident_store
    description: One row for each incident that was declared, detected or suspected.
    columns: [
      *part_id, *platform, *feed, *started_at, *ended_at, *region_code, *region_name, *channel_key, *channel_name,
      *reason, *status,
    ]

  - name: viewing_part_store
    description: One row for each stored part and span of days that it covers.
    columns: [
      *part_id, *owner, *platform, *first_day, *last_day,
    ]

  - name: viewing_derived_entries
    description: One row for each merge and change, worked out from the stores when it is read.
    columns: [
      *file_id, *line, *rule, *field, *old_value, *new_value,
    ]

  - name: viewing_records
    description: One row for each cleaned viewing record, or piece of one. No two of a terminal overlap.
    columns: [
      *feed, *platform, *terminal_id, *behavior, *channel_code, *channel_name, *program, *series, *season, *episode,
      *content_id, *play_id, *region_code, *region_name, *started_at, *ended_at, *playback_rate,
      {name: record_id,
        description: "A hash of the platform, the terminal and the start. It is stable between builds."},
      {name: duration_seconds, description: The end less the start.},
      {name: start_position_seconds,
        description: Where in the programme the piece begins; 0 for a record that is not live and gives none.},
      {name: flags, description: The rules that marked the record.},
      {name: source_file, description: "The file's path, with `#sheet` for a workbook."},
      {name: source_line, description: "The line, as an editor or a spreadsheet numbers it."},
    ]

  - name: viewing_incidents
    description: One row for each incident of clause 6.5. The first six columns form a feed of kind `incidents`.
    columns: [
      *started_at, *ended_at, *reason, *status,
      {name: feed, description: "The feed that it hit, or null for all."},
      {name: region, description: "The region that it hit, with all inside it, or null for all."},
      {name: channel, description: "The channel that it hit, or null for all."},
      {name: platform, description: The feed's platform. Null for a declared incident.},
    ]
