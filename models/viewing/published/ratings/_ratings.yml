models:
  - name: ratings_by_day
    description: One row for each platform, day, region and channel that was watched. Records are cut at midnight.
    columns:
      - &platform {name: platform, description: "The feed's platform, by default its name."}
      - &day {name: day, description: The local date.}
      - &region {name: region, description: "`all` for the whole platform, or else a six-digit code or `unknown`."}
      - {name: region_name, description: The name of a six-digit code.}
      - &channel_code {name: channel_code, description: "The Annex A code, if it is known."}
      - &channel_name {name: channel_name, description: The channel's name.}
      - &rating {name: rating, description: "收视率: viewed seconds over the universe times the slot's seconds, from 0 to 1."}
      - &reach {name: reach, description: "到达率: viewers over the universe."}
      - &share {name: share, description: "市场份额: the channel's part of all channels' viewed seconds in the slot and region."}
      - &seconds_per_viewer {name: seconds_per_viewer, description: Viewed seconds over viewers.}
      - &viewed_seconds {name: viewed_seconds, description: The seconds of rated viewing within the slot.}
      - &viewers {name: viewers, description: The terminals that watched for a second or more within the slot.}
      - &universe
        name: universe
        description: The var `universe`, or else the day's active terminals. Null for a region that the var leaves out.
      - &active_terminals
        name: active_terminals
        description: The terminals with any record in the region on that day, rated or not.

  - name: ratings_by_minute
    description: >
      One row for each platform, minute, region and channel that was watched. It is worked out from the two ends of
      each record, never from a row for each of its minutes. Filter on `region` and `day` to make it quick.
    columns:
      - *platform
      - *day
      - {name: minute, description: The minute's first second.}
      - *region
      - *channel_code
      - *channel_name
      - *rating
      - *reach
      - *share
      - *seconds_per_viewer
      - *viewed_seconds
      - *viewers
      - *universe

  - name: viewing_impact
    description: >
      Each channel's hours before and after cleaning. For each feed, day, behaviour and channel, one row with no rule
      holds the totals, and one row for each rule holds what it changed. Every column can be summed.
    columns:
      - &feed {name: feed, description: The feed.}
      - {name: day, description: "The local date. Hours are cut at midnight, and rows count where they start. Null if unreadable."}
      - &behavior {name: behavior, description: "`live`, `timeshift`, `catchup` or `on_demand`. Null if unknown, or for a standby."}
      - *channel_code
      - *channel_name
      - {name: rule, description: "The rule, or null for the totals."}
      - {name: clause, description: The rule's clause.}
      - {name: hours_before, description: The hours of the rows as received.}
      - {name: hours_changed, description: "The hours that the rule added or, if negative, removed."}
      - {name: hours_after, description: The hours in `viewing_records`.}
      - {name: rows_read, description: The rows received.}
      - {name: rows_removed, description: The rows that the rule rejected or merged.}

  - name: viewing_rows
    description: One row for each input row of the viewing logs, converted as far as it could be, with its fate.
    columns:
      - *feed
      - *platform
      - &terminal_id {name: terminal_id, description: The terminal.}
      - *behavior
      - *channel_name
      - {name: program, description: The programme.}
      - {name: content_id, description: The content's id.}
      - {name: region_name, description: The region.}
      - {name: started_at, description: "The row's own start, if it could be read."}
      - {name: ended_at, description: "Its own end. A heartbeat lasts one interval, and an event has no end."}
      - {name: rule, description: "The rule that rejected or merged the row, or null if it was kept."}
      - {name: record_ended_at, description: "Where the row's record ends after merging and before trimming, if 6.3 to 6.5 touched it."}
      - {name: source_file, description: The file.}
      - {name: source_line, description: The line.}
      - {name: file_hash, description: "The file's SHA-256, which tells apart deliveries of one name."}

  - name: viewing_unresolved
    description: One row for each feed and channel that lacks a code, or region that is unknown, most watched first.
    columns:
      - *feed
      - {name: field, description: "`channel` or `region`."}
      - {name: name, description: "The channel's name, or the region as received."}
      - {name: rule, description: "`channel_without_code`, `channel_unresolved` or `region_unresolved`."}
      - {name: hours, description: Its hours in `viewing_records`.}
      - {name: records, description: Its records.}

  - name: viewing_shared_ids
    description: One row for each feed and terminal id that many boxes share, most hours first.
    columns:
      - *feed
      - *terminal_id
      - {name: records, description: The records flagged `terminal_shared`.}
      - {name: hours_claimed, description: Their hours before overlaps were trimmed.}
      - {name: first_started_at, description: The first of their starts.}
      - {name: last_ended_at, description: The last of their ends.}

  - name: viewing_moves
    description: One row for each span of time that a row brought, or that a rule took from a record or gave to it.
    columns:
      - {name: label_id, description: "The feed, channel and behaviour that gain or lose the time."}
      - {name: rule, description: "The rule. For a received row, that of 6.1 or 6.2 which rejected it."}
      - {name: move, description: "`received`, `removed` (a whole row), `cut` (a record, before its pieces) or `added`."}
      - {name: started, description: In epoch seconds.}
      - {name: ended, description: In epoch seconds.}

  - name: ratings_universes
    description: One row for each platform, region and day, with the base of its ratings.
    columns: [*platform, *region, *day, *active_terminals, *universe]

  - name: ratings_channels
    description: One row for each channel in the logs.
    columns:
      - {name: channel_key, description: The same for all spellings of the channel.}
      - *channel_code
      - *channel_name

exposures:
  - name: quality_report
    label: Quality report
    type: dashboard
    description: "`qingxi report`: each domain's steps, rules, examples and files, as one HTML file."
    owner: {name: qingxi}
    depends_on:
      - ref('feed_balance')
      - ref('rule_counts')
      - ref('rule_catalogue')
      - ref('problem_list')
      - ref('live_files')
      - ref('file_log')

  - name: viewing_report_and_trace
    label: Viewing report and terminal trace
    type: dashboard
    description: The viewing sections of `qingxi report`, and `qingxi trace`.
    owner: {name: qingxi}
    config:
      enabled: >-
        {{ (not var('feeds', none) or var('feeds') is mapping
        and 'viewing' in var('feeds').values() | map(attribute='kind', default='viewing') | list) | as_bool }}
    depends_on:
      - ref('viewing_impact')
      - ref('viewing_rows')
      - ref('viewing_records')
      - ref('viewing_unresolved')
      - ref('viewing_shared_ids')
      - ref('viewing_incidents')
      - ref('rejected_records')
