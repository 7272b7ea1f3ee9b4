macros:
- name: registry_tables
  description: Every table's declaration, by kind - the shipped ones, then the var `tables`.
- name: sample_tables
  description: The declaration of the table that only the samples feed.
- name: registry_kinds
  description: The kinds of feed that the declared tables take.
- name: registry_defaults
  description: The registry's vars and their defaults.
- name: registry_models
  description: The registry's models and seeds, by their role in the shared ledger.
- name: checked_table
  description: The whole of the model `registry_<kind>_checked`, which applies a table's rules.
- name: table_findings
  description: The findings of a table's rules, by step.
- name: staged_table
  description: A query for a table's input rows, with their feed's settings and tidied text.
- name: amount_unit
  description: The unit that a file states for a column's bare amounts, or else the declared one.
- name: money_unit_pattern
  description: A regex for a magnitude, a currency or both.
- name: column_beside
  description: The position of the column whose header ends in `suffix` and that belongs to an amount.
- name: currency_position
  description: The position of the column that gives an amount's currency.
- name: amount_with_its_columns
  description: An amount's text, followed by the unit and foreign currency that other cells of its row give.
- name: decimal_conventions
  description: A query for the files whose numbers show a decimal comma.
- name: settled_value
  description: A numeric column's value, read by its file's decimal mark.
- name: converted_rows
  description: A query that adds each column's typed value.
- name: merged_rows
  description: A query that merges the rows of each key.
- name: identified_rows
  description: A query that holds back the rows whose identity is in conflict.
- name: stored_table
  description: The whole of the model `registry_<kind>_store`.
- name: shown_value
  description: A value as a reviewer may see it.
- name: value_or_unread
  description: A column's value, or the text that could not be read as one.
- name: new_records
  description: A query for the records of a table that this build made.
- name: registry_rows
  description: A query for the fate and notes of every stored row of every table.
- name: published_table
  description: The whole of the model `registry_<kind>`.
- name: record_flags
  description: The rules that marked a record or a value that it took from another row.
- name: switched_off
  description: Whether a table is left out of this build. If so, it disables the calling model.
- name: shows_private_column
  description: Conditions for whether a ledger entry's `row` or `value` holds a column that is declared `private`.
