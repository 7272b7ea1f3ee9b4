# A column is described where it first appears, and named by its anchor after that.
models:
  - name: intake_settings
    description: One row, with the feeds, the vars and the domains' kinds, for intake to validate.
    columns: [
      {name: declared, description: "The settings, as YAML."},
    ]

  - name: intake_deliveries
    description: >
      One row for each file in force. This Python model validates the settings, archives new content and decides what is
      due.
    config:
      post_hook: "{{ qingxi.stop_on_problem(this) }}"
    columns: [
      &file_id {name: file_id, description: The delivered file. Ids ascend in order of arrival.},
      &feed {name: feed, description: The feed's name.},
      &kind {name: kind, description: The feed's kind.},
      &domain {name: domain, description: The domain that cleans the kind.},
      &name {name: name, description: "The file's path, or the table's name."},
      &sheet {name: sheet, description: "The sheet, in a workbook."},
      &sha256 {name: sha256, description: The hash of the file's content.},
      &size {name: size, description: "The file's bytes, unzipped."},
      &reader {name: reader, description: The settings under which the bytes became text.},
      &loaded_at {name: loaded_at, description: When the file was archived.},
      &loaded_by_build {name: loaded_by_build, description: The build that archived the file.},
      &is_sample {name: is_sample, description: Whether it is one of the samples.},
      &earlier_hashes {name: earlier_hashes, description: The hashes of the earlier contents that this one replaced.},
      &line_count {name: line_count, description: The lines that are not blank.},
      &head_lines {name: head_lines, description: "The numbers of the first lines, where the header is looked for."},
      &head_texts {name: head_texts, description: The texts of those lines.},
      &own_separator {name: own_separator, description: "The separator, for a format that has cells."},
      &own_header {name: own_header, description: "The column names, for a format that names its columns."},
      &settings {name: settings, description: "The feed's validated settings, as JSON."},
      &fingerprint {name: fingerprint, description: A hash of everything that the file's cleaning depends on.},
      &part_id {name: part_id, description: "The set of stored rows, published and retired as one, that holds this."},
      &is_due {name: is_due, description: Whether this build cleans it.},
      &ranges {name: ranges, description: "Each clean_from and clean_to that the file was cleaned for, in seconds."},
      &is_cleaned_whole {name: is_cleaned_whole, description: Whether a build with no range has cleaned the file.},
      &wanted {name: wanted, description: "For each field, the headers, constant or map that the settings give it."},
      &problem {name: problem, description: "A message that stops the build, if any."},
    ]

  - name: intake_header_rows
    description: One row for each file due, with its separator and the line that is its header.
    columns: [
      *file_id,
      &separator {name: separator, description: What divides the cells.},
      &header {name: header, description: The header's cells.},
      &header_line {name: header_line, description: "The header's line, or 0 if the file has none."},
      &header_text {name: header_text, description: That line as received.},
    ]

  - name: intake_files
    description: One row for each file in force, with its settings and its header.
    columns: [
      *file_id, *feed, *kind, *domain, *name, *sheet, *sha256, *size, *reader, *loaded_at, *loaded_by_build, *is_sample,
      *earlier_hashes, *line_count, *head_lines, *head_texts, *own_separator, *own_header, *settings, *fingerprint,
      *part_id, *is_due, *ranges, *is_cleaned_whole, *wanted, *separator, *header, *header_line, *header_text,
      {name: source_file, description: "The file's path, with `#sheet` for a workbook."},
      {name: width, description: The cells in the header.},
      {name: least_width, description: The fewest cells that a row may have.},
      {name: row_count, description: The number of input rows.},
    ]

  - name: intake_wanted_headers
    description: One row for each feed, field and header that could supply the field.
    columns: [
      *feed,
      &field {name: field, description: The field that this is about.},
      {name: preference, description: The lowest wins when several headers match.},
      &header_cells {name: header, description: The header's text.},
      &is_declared {name: is_declared, description: Whether the feed's settings name the header.},
      {name: header_key, description: "The header without case, width and spaces."},
    ]

  - name: intake_matched_headers
    description: One row for each file and field that a header matches, with the closest match.
    columns: [
      *file_id, *field, *header_cells, *is_declared,
      &position {name: position, description: "The cell's place in the row, from 1."},
      {name: rival, description: Another header that matches equally well.},
    ]

  - name: intake_near_misses
    description: Headers that match nothing, but would match a field without their closing note, such as `(ft)`.
    columns: [*file_id, *field, *header_cells]

  - name: intake_mappings
    description: >
      One row for each file due and field, saying where the value comes from. A missing or ambiguous column stops the
      build.
    columns: [
      *file_id, *field, *position, *header_cells, *problem,
      {name: is_computed, description: Whether the value is a constant or a SQL expression.},
      {name: constant, description: The value that the settings give every row.},
      {name: value_map, description: The settings' map from received values to ours.},
    ]

  - name: intake_columns
    description: One row for each header cell of each file due.
    columns: [
      *file_id, *position, *header_cells, *field,
    ]

  - name: intake_lines
    description: One row for each archived line, with corrections applied.
    columns: [
      *file_id,
      {name: line, description: "The line in the file, from 1."},
      {name: text, description: The line's text.},
      {name: fault, description: "The intake rule that rejects the row, if any."},
    ]

  - name: intake_tables
    description: One row for each kind that is cleaned whole, with the part that its results take.
    columns: [
      *kind, *domain, *is_due, *part_id,
    ]

  - name: parts_before
    description: One row for each part that was published before this build.
    columns: [
      *part_id,
      {name: owner, description: "What made the part, such as `file`."},
    ]
