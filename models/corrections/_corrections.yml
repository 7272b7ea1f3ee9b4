models:
  - name: corrections_rows
    description: One row for each row of each corrections sheet in force, with its cells and the row that it names.
  - name: corrections_targets
    description: The same rows, each with the archived line that it would replace, or the fault that rejects it.
  - name: corrections_edits
    description: One row for each sheet row that differs from its line, with the changed cells and the new line.
  - name: corrections_judged
    description: One row for each sheet row, with its status. At most one is applied to any line.
  - name: corrections_entries
    description: The ledger's entries, for each corrected value and for each sheet row that is rejected.
  - name: corrections_fates
    description: The rows kept of each sheet.

  - name: correction_store
    description: One row for each row of each corrections sheet. Every build judges them all again.
    columns:
      - {name: part_id, description: The sheet's part.}
      - {name: file_id, description: The sheet.}
      - {name: line, description: The row of the sheet.}
      - {name: fault, description: "The rule that rejects the sheet's row, if any."}
      - &status
        name: status
        description: >-
          `applied`; `unchanged` (nothing was edited); `superseded` (by a later edit of the row); `waiting` (for a
          build that runs the row's domain); `stale` (the warehouse has no such file or line); or `unreadable`.
      - &corrected_by
        name: corrected_by
        description: The sheet's `corrected_by`, or else the operator of the build that loaded the sheet.
      - &feed {name: feed, description: The feed of the row to correct.}
      - &source_file {name: source_file, description: Its file.}
      - &file_hash {name: file_hash, description: The SHA-256 of its file.}
      - {name: target_part_id, description: The part of its file.}
      - {name: target_file_id, description: The id of its file.}
      - {name: target_line, description: Its line.}
      - {name: old_text, description: The line as it was delivered.}
      - {name: new_text, description: "The line as corrected, or null if nothing was edited."}
      - {name: changes, description: "Each edited cell's column, old value and new value."}

  - name: corrections
    description: One row for each row of each corrections sheet, and what became of it.
    columns:
      - {name: corrections_feed, description: The feed that delivered the sheet.}
      - {name: corrections_file, description: The sheet.}
      - {name: corrections_line, description: The row of the sheet.}
      - *status
      - *corrected_by
      - {name: loaded_at, description: "When the sheet was loaded, in local time."}
      - *feed
      - *source_file
      - &source_line {name: source_line, description: Its line.}
      - *file_hash
      - {name: old_raw, description: The line as it was delivered.}
      - {name: new_raw, description: "The line as corrected, or null if nothing was edited."}

  - name: correctable_rows
    description: One row for each rejected line, as `qingxi corrections` exports it.
    columns:
      - *feed
      - *source_file
      - *source_line
      - *file_hash
      - {name: line_hash, description: "The MD5 of its line as delivered, by which it is known once the file has grown."}
      - {name: rule, description: "The rules that reject it, separated by commas."}
      - {name: reason, description: Their descriptions.}
      - {name: corrected_by, description: "Who corrected it before, if it is still rejected."}
      - {name: names, description: The sheet's name for each cell.}
      - {name: cells, description: "Its cells, with any earlier correction."}
