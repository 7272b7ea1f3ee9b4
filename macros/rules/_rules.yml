macros:
- name: as_mapping
  description: The value if it is a mapping, or else an empty one.
- name: as_list
  description: The value as a list, of one item if it is not a list.
- name: declared_table
  description: A table's declaration with its defaults, and its columns as `declared_column` gives them.
- name: declared_column
  description: A column's rules, with the SQL names of its text, value, source and stored form.
- name: column_types
  description: The SQL type of each declared type that is not text.
- name: typed_literal
  description: A value from a declaration, as a literal of the column's type.
- name: local_today
  description: Today's date in the project's time zone.
- name: user_sql
  description: A SQL expression from a declaration, in parentheses.
- name: finding
  description: What a rule yields - its id, its condition, the ledger's values, the columns it sets, and whether it ends
    the row.
- name: column_action
  description: The action that a column declares for one check, or the default.
- name: violation
  description: The finding for a failed check, under its declared action.
- name: action_suffix
  description: The end of a rule's id for an action.
- name: with_findings
  description: A query that applies a list of findings to the rows of a relation.
- name: note
  description: A finding as text for the ledger.
- name: doubt_rules
  description: A pattern for the ids of the rules that open a review item.
- name: is_plain
  description: Whether a field's text needs no tidying.
- name: tidy_text
  description: A field's text, trimmed, half-width and without stray characters.
- name: rule_tidy
  description: 8.5.3.1. Notes tidied text, and removes garbled values and placeholders.
- name: stands_for_nothing
  description: Whether a column's text is one of its `missing` words.
- name: is_garbled
  description: Whether text shows the marks of a wrong decoding.
- name: rule_found_in
  description: 8.5.3.1 c. Exchanges the values of two columns when one has strayed into the other.
- name: fits_column
  description: Whether text has a column's pattern or type.
- name: converted_value
  description: Text as a value of the column's type, or null.
- name: conversion_table
  description: For a type whose values repeat, the query that converts each once, and how to join it.
- name: rule_type
  description: 8.3.1 d. Marks a value that its type did not take.
- name: rule_id_number
  description: Tells rounded ID numbers from mistyped ones.
- name: rule_required
  description: 8.3.1 a. Marks a missing value.
- name: rule_length
  description: 8.3.1 b. Marks a value that is too long or too short.
- name: rule_pattern
  description: 8.3.1 d. Marks a value that does not match its pattern.
- name: matches_pattern
  description: Whether the whole of a text matches the column's pattern.
- name: rule_values
  description: 8.3.1 d. Marks a value outside its code list.
- name: rule_range
  description: 8.5.3.3. Marks a value outside its range.
- name: outside_limits
  description: The finding for a value beyond either of two limits, each of which may be null.
- name: rule_outlier
  description: 8.5.3.2 d. Marks a value far from the column's median.
- name: rule_references
  description: 8.5.3.2 b. Marks a value that is no key of the table it refers to.
- name: value_rules
  description: The findings of all the checks that a column declares on its own value.
- name: rule_exclude
  description: 8.2 c. Rejects the rows that meet a filter.
- name: rule_condition
  description: 8.5.3.2 a. Marks a row that fails a condition between fields.
- name: rule_agrees_with
  description: 8.5.3.2 c. Replaces a value that contradicts a more reliable one.
- name: rule_fill_from_row
  description: 8.5.2.2 a. Fills a gap from the row's other fields.
- name: filling
  description: The finding that fills a column's gap with a value, if there is one.
- name: derived_value
  description: The value that another column or a SQL expression gives for a column.
- name: age_today
  description: Whole years since a date.
- name: rule_fill_by_estimate
  description: 8.5.2.2 b. Fills a gap with a statistic or a constant.
- name: is_estimated
  description: Whether a column is filled with a statistic or a constant.
- name: mean_of_neighbours
  description: The mean of the nearest values before and after a row.
- name: precedence
  description: The order of the rows of one key, best first.
- name: rule_identity
  description: 8.5.4 b. Holds back a row whose name differs from the leading row's.
- name: best_values
  description: A query that gives each row its rank within its key, and the key's best value of each field.
- name: is_gap
  description: Whether all the columns read from one field are empty.
- name: notes_on
  description: A row's notes about one field.
- name: rule_merge
  description: 8.5.4 c. Merges the rows of a key into the leading one.
- name: result_checks
  description: 8.7. The checks on a table's stored records.
- name: result_forms
  description: The pattern that the stored values of a type must have.
- name: table_check
  description: One limit from a table's `checks`.
- name: earlier_records
  description: A query for a table's records as last published.
