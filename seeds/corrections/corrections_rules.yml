seeds:
  - name: corrections_rules
    description: The rules of corrections sheets. `rules` describes the columns.
    config:
      column_types: {standard: string, clause: string}
