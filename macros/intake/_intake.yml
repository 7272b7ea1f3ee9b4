macros:
  - name: misplaced_separators
    description: Clause 6.1.4. How many surplus separators belong inside the free-text field.
  - {name: cell_of, description: "The cell that holds a field, by the field's index."}
  - {name: has_surplus, description: Whether any cell past the header's width holds text.}
  - {name: realigned_cells, description: "The cells, with those separators put back."}
  - {name: intake_fault, description: "The intake rule that rejects a row, or null."}
  - {name: field_value, description: "A field's text, from its cell, constant or SQL, and through its map."}
  - {name: kept_values, description: "The columns under a feed's `keep`, as JSON."}
  - {name: split_line, description: "Clause 6.1.3. A line's cells, or null if a quote never closes."}
  - {name: default__split_line, description: "`split_line` on DuckDB."}
  - name: staged_rows
    description: "A query with one row for each input row of the files due, and a text column for each field of the kinds."
  - {name: header_stem, description: "A header without its closing note: `单价` of `单价(元/吨)`, and `资本` of `资本/万`."}
  - {name: header_note, description: "That note, which is usually a unit, or null."}
  - {name: header_note_pattern, description: A regex for that note.}
