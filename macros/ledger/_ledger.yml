macros:
  - {name: entry_columns, description: The columns and types of a ledger entry.}
  - {name: notes, description: "What happened to a row's values, as one text. Null for a clean row."}
  - {name: text_notes, description: The notes for what `clean_text` did to a field.}
  - {name: noted_rules, description: "The rule ids in a row's notes, with commas between."}
  - {name: noted_entries, description: A query with one row for each note.}
  - {name: derived_entries, description: A query of the entries that domains work out from their stores.}
  - {name: flag_list, description: "Texts of comma-separated rule ids, as one sorted list."}
