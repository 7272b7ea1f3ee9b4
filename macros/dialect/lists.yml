macros:
  - name: let
    description: A call block that evaluates `value` once and hands its body a name for it. The body may use columns, but
      no subquery, window or aggregate. `name` must differ from the outer names that the body uses.
  - name: default__bind
    description: DuckDB's binding for `let`. An engine without `invoke` can transform a list of one element.
  - name: list_of
    description: A list of the SQL expressions in the Jinja list `items`.
  - name: default__list_of
    description: DuckDB's `list_of`.
  - name: list_item
    description: The item at `position`, counted from 1, or null past the end.
  - name: default__list_item
    description: DuckDB's `list_item`.
  - name: list_transform
    description: The list of `body` for each item, which `body` calls `name`.
  - name: default__list_transform
    description: DuckDB's `list_transform`.
  - name: list_filter
    description: The items for which `condition` holds, which calls each `name`.
  - name: default__list_filter
    description: DuckDB's `list_filter`.
  - name: list_join
    description: The items that are not null, as one text with `separator` between them.
  - name: default__list_join
    description: DuckDB's `list_join`.
  - name: list_rows
    description: As a whole item of a select list, gives one row for each item of the list.
  - name: default__list_rows
    description: DuckDB's `list_rows`.
  - name: list_slice
    description: The items from `first` to `last`, or to the end, counted from 1.
  - name: default__list_slice
    description: DuckDB's `list_slice`.
  - name: numbered_rows
    description: In a select list, a row for each item, as the columns `number` (from 1) and `item`.
  - name: default__numbered_rows
    description: DuckDB's `numbered_rows`.
  - name: struct_rows
    description: In a select list, a row for each struct, with a column for each of its fields.
  - name: default__struct_rows
    description: DuckDB's `struct_rows`.
  - name: has_key
    description: Whether a map holds the key.
  - name: default__has_key
    description: DuckDB's `has_key`.
  - name: rejoined
    description: The items joined by a separator that may differ from row to row.
  - name: default__rejoined
    description: DuckDB's `rejoined`.
  - name: last_position
    description: The position of the last item for which `condition` holds, which calls each `name`.
  - name: default__last_position
    description: DuckDB's `last_position`.
