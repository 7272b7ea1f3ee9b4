seeds:
  - name: intake_rules
    description: The rules that intake applies to every domain. `rules` describes the columns.
    config:
      column_types: {clause: string}
