models:
  - name: registry_entries
    description: One row for each registry row that this build rejected, and for each review decision that it applied.
    columns:
      - &part_id {name: part_id, description: The part of the row's file.}
      - &file_id {name: file_id, description: The file.}
      - {name: line, description: The row's line.}
      - &rule {name: rule, description: The rule's id.}
      - {name: field, description: "The field, or the name of the filter or condition."}
      - {name: old_value, description: The value at fault.}
      - {name: new_value, description: "Its correction, or the name that it conflicts with."}
      - {name: raw, description: "Null: the ledger takes the line from the archive."}

  - name: registry_fates
    description: One row for each file that this build cleaned, counted from the stores.
    columns:
      - *part_id
      - *file_id
      - {name: rows_kept, description: Its rows that lead a record.}
      - {name: rows_merged, description: Its rows that were merged into one.}
      - {name: units_per_row, description: Always 1.}

  - name: registry_unreadable
    description: One row for each file, rule and field, among the surviving rows that had an unreadable value.
    columns:
      - *file_id
      - *rule
      - {name: row_count, description: The rows that it marked.}

  - name: registry_review_items
    description: One row for each input row and doubt that no reviewer has settled.
    columns:
      - {name: part_id, description: The part of the row's table.}
      - {name: item_id, description: The id that decisions name.}
      - {name: kind, description: The table.}
      - {name: label, description: "The row's identity or key, masked if private."}
      - *rule
      - {name: detail, description: "The field, or the name of the condition."}
      - {name: record, description: "The row's fields as JSON, masked if private."}
      - {name: feed, description: The row's feed.}
      - {name: source_file, description: The row's file.}
      - {name: source_line, description: The row's line.}
