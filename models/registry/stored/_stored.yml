models:
  - name: registry_persons_store
    description: &grain >
      One row for each input row, in each part. Beside the columns below, a record has its values as
      `<column>__<type>`, and `<field>__source` for those from another row.
    columns: &columns
      - {name: part_id, description: The state of the table that the row belongs to.}
      - {name: file_id, description: The row's file.}
      - {name: line, description: The row's line.}
      - {name: fate, description: "The rule that rejected or merged the row, or null if it is a record."}
      - {name: notes, description: What each rule found in the row.}
      - {name: lent_notes, description: The notes on the values that it took from other rows.}
      - {name: decision, description: A reviewer's decision on the row.}
      - {name: approved_reasons, description: The doubts that a reviewer has settled.}
      - {name: corrections, description: The values that a reviewer has corrected.}
      - {name: review, description: "For a doubted row, its item id, label and masked record, as JSON."}
  - {name: registry_organizations_store, description: *grain, columns: *columns}
  - {name: registry_sample_grants_store, description: *grain, columns: *columns}
