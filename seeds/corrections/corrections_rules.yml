seeds:
  - name: corrections_rules
    description: The rules of corrections sheets. `rule_catalogue` describes the columns.
    config:
      column_types: {standard: string, clause: string}
