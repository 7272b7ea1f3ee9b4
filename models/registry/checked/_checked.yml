models:
  - name: registry_persons_checked
    description: &grain >
      One row for each input row of the files due, after the table's declared rules. Beside the columns below it has
      the table's own, as its published view describes them, and each field's `__source` feed where that is another.
    columns: &columns
      - {name: file_id, description: The row's file.}
      - {name: line, description: The row's line.}
      - {name: row__fate, description: "The rule that rejected or merged the row, or null if it is a record."}
      - {name: row__notes, description: "What each rule found in the row, for the ledger."}
      - {name: row__lent_notes, description: The notes on the values that it took from other rows.}
  - {name: registry_organizations_checked, description: *grain, columns: *columns}
  - {name: registry_sample_grants_checked, description: *grain, columns: *columns}
