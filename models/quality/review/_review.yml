models:
  - name: review_queue
    description: One row for each item, of any domain, and reason that waits for an editor. Each build also copies it to a file beside the warehouse, for `qingxi serve`.
    columns:
      - &item_id {name: item_id, description: 'A digest of the feed and the raw row, which decisions refer to.'}
      - &kind {name: kind, description: The kind of feed.}
      - &label {name: label, description: A short name for the item.}
      - &rule {name: rule, description: Why it is in review.}
      - &detail {name: detail, description: 'What the rule found, such as the keyword or the missing field.'}
      - &record {name: record, description: 'The fields that an editor sees and may correct, as JSON.'}
      - &feed {name: feed, description: The feed of the row that this came from.}
      - &source_file {name: source_file, description: Its file.}
      - &source_line {name: source_line, description: Its line.}
      - &domain {name: domain, description: The domain that sent the item.}
      - &decided_at {name: decided_at, description: 'When the item''s latest decision was made, in UTC.'}
      - {name: reason_key, description: 'The rule and detail, as a decision names them.'}
      - {name: reason, description: 'The rule, in English.'}
      - {name: reason_zh, description: 'The rule, in Chinese.'}
      - {name: remedy, description: What the editor can do.}
  - name: review_store
    description: The rows behind `review_queue`.
    columns:
      - &part_id {name: part_id, description: The part that is published and retired as one.}
      - *item_id
      - *kind
      - *label
      - *rule
      - *detail
      - *record
      - *feed
      - *source_file
      - *source_line
      - *domain
      - *decided_at
  - name: review_decision_rows
    description: One row for each row of a decisions feed.
    columns:
      - *part_id
      - &file_id {name: file_id, description: The row's file.}
      - &line {name: line, description: The row's line in its file.}
      - {name: row_id, description: 'The input row, as its file and line.'}
      - *item_id
      - &decision {name: decision, description: '`approve`, `reject` or `correct`.'}
      - {name: reason, description: 'The reason that is approved, or null for all.'}
      - &field {name: field, description: The field concerned.}
      - {name: value, description: The corrected value.}
      - {name: decided_at, description: 'When it was decided, in UTC.'}
      - {name: rule, description: 'The rule that removes the row, or null if it stays.'}
  - name: review_verdicts
    description: One row for each item with decisions, as they now stand.
    columns:
      - *item_id
      - *decision
      - {name: approved_reasons, description: The reasons approved since the last rejection. `*` is all of them.}
      - {name: new_values, description: A map of each corrected field to its latest value.}
      - *decided_at
  - name: review_entries
    description: The ledger entries of unusable decisions.
    columns:
      - *part_id
      - *file_id
      - *line
      - {name: rule, description: The rule that applied.}
      - *field
      - {name: old_value, description: Its value before.}
      - {name: new_value, description: Its value after.}
      - {name: raw, description: Always null. The ledger takes a rejected row's text from the archive.}
  - name: review_fates
    description: One row for each decisions file, with the rows that are used.
    columns:
      - *part_id
      - *file_id
      - {name: rows_kept, description: The file's rows that stay.}
      - {name: rows_merged, description: 'Always 0, as each merge has an entry.'}
      - {name: units_per_row, description: Always 1.}
