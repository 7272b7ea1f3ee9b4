# A column is described where it first appears, and named by its anchor after that.
models:
  - name: parts_after
    description: One row for each part that will be published if this build passes its tests.
    columns: [
      &part_id {name: part_id, description: "The set of stored rows, published and retired as one, that holds this."},
      &owner {name: owner, description: "What made the part, such as `file`."},
    ]

  - name: rule_catalogue
    description: One row for each rule of every domain.
    columns: [
      {name: rule, description: The rule's id.},
      {name: standard, description: The specification that the rule comes from.},
      &clause {name: clause, description: "The rule's clause, such as 6.2.3."},
      {name: step, description: The step of the specification.},
      &action {name: action, description: "`reject`, `merge`, `change`, `flag`, or `skip` for a line that is no row."},
      {name: unreadable, description: Whether the rule counts towards `max_unreadable_share`.},
      {name: description_en, description: "What the rule found, in English."},
      {name: description_zh, description: "What the rule found, in Chinese."},
      {name: remedy_en, description: "What to do about it, in English."},
      {name: remedy_zh, description: "What to do about it, in Chinese."},
    ]

  - name: commits
    description: >
      One row for each time that a part was published or retired. This one insert publishes a build, after every test.
    columns: [
      *part_id, *owner,
      {name: build_id, description: "The build, counted from 1."},
      {name: is_retired, description: Whether the part is withdrawn rather than published.},
      {name: committed_at, description: When that happened.},
    ]

  - name: count_store
    description: One row for each part, file, fate and rule, with its count.
    columns: [
      *part_id,
      &file_id {name: file_id, description: The delivered file. Ids ascend in order of arrival.},
      {name: fate,
        description: "`read`, `kept`, `merged`, `rejected`, `marked`, or `unknown` for a rule that the catalogue lacks."},
      &rule {name: rule, description: "The id of the rule that applies, if any. See `rule_catalogue`."},
      &row_count {name: row_count, description: The number of input rows.},
    ]

  - name: file_store
    description: One row for each cleaning of a file.
    columns: [
      *file_id, *part_id, *row_count,
      &feed {name: feed, description: The feed's name.},
      &kind {name: kind, description: The feed's kind.},
      &domain {name: domain, description: The domain that cleans the kind.},
      {name: name, description: "The file's path, or the table's name."},
      {name: sheet, description: "The sheet, in a workbook."},
      &sha256 {name: sha256, description: The hash of the file's content.},
      {name: size, description: "The file's bytes, unzipped."},
      {name: reader, description: The settings under which the bytes became text.},
      &loaded_at {name: loaded_at, description: When the file was archived.},
      &loaded_by_build {name: loaded_by_build, description: The build that archived the file.},
      {name: is_sample, description: Whether it is one of the samples.},
      {name: earlier_hashes, description: The hashes of the earlier contents that this one replaced.},
      {name: line_count, description: The lines that are not blank.},
      {name: head_lines, description: "The numbers of the first lines, where the header is looked for."},
      {name: head_texts, description: The texts of those lines.},
      {name: own_separator, description: "The separator, for a format that has cells."},
      {name: own_header, description: "The column names, for a format that names its columns."},
      &settings {name: settings, description: "The feed's validated settings, as JSON."},
      {name: fingerprint, description: A hash of everything that the file's cleaning depends on.},
      {name: is_due, description: Whether this build cleans it.},
      {name: ranges, description: "Each clean_from and clean_to that the file was cleaned for, in seconds."},
      {name: is_cleaned_whole, description: Whether a build with no range has cleaned the file.},
      &source_file {name: source_file, description: "The file's path, with `#sheet` for a workbook."},
      {name: separator, description: What divides the cells.},
      {name: header, description: The header's cells.},
      {name: header_line, description: "The header's line, or 0 if the file has none."},
      {name: header_text, description: That line as received.},
      {name: width, description: The cells in the header.},
      {name: least_width, description: The fewest cells that a row may have.},
      {name: left_out_from, description: "The earliest start that lay outside the range, in seconds."},
      {name: left_out_to, description: "The latest end that lay outside the range, in seconds."},
    ]

  - name: ledger_store
    description: One row for each entry that a domain wrote about an input row.
    columns: [
      *part_id, *file_id, *rule,
      {name: line, description: "The line in the file, from 1."},
      &field {name: field, description: The field that this is about.},
      &old_value {name: old_value, description: The value before.},
      &new_value {name: new_value,
        description: "The value after. For a merged row, the row that stands for its record."},
      &raw {name: raw, description: The row as received.},
    ]

  - name: live_files
    description: One row for each published file.
    columns: [
      *file_id, *part_id, *feed, *kind, *domain, *source_file, *sha256, *loaded_at, *loaded_by_build, *settings,
      {name: operator, description: Who ran the build that loaded the file.},
    ]

  - name: feed_balance
    description: One row for each feed. Rows read equal those kept, merged and rejected.
    columns: [
      *feed,
      {name: rows_read, description: The rows counted at intake.},
      {name: rows_kept, description: The rows that stand for a record.},
      {name: rows_merged, description: The rows merged into another's record.},
      {name: rows_rejected, description: The rows removed.},
    ]

  - name: record_changes
    description: >
      One row for each value that was removed, filled, corrected or trimmed, and for each row merged into another.
    columns: [
      *feed, *source_file, *rule, *clause, *field, *old_value, *new_value,
      &source_line {name: source_line, description: "The line, as an editor or a spreadsheet numbers it."},
      {name: changed_by, description: "Who made the correction, if it is one."},
      &file_hash {name: file_hash, description: The SHA-256 of the source file.},
    ]

  - name: rejected_records
    description: One row for each input row that was removed, with the reason.
    columns: [
      *feed, *source_file, *source_line, *rule, *clause, *field, *raw, *file_hash,
      {name: reason, description: "The rule's description, in English."},
    ]

  - name: rule_counts
    description: One row for each feed and rule that was applied.
    columns: [
      *feed, *rule, *clause, *action, *row_count,
    ]
