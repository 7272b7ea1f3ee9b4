seeds:
  - name: intake_rules
    description: The rules that intake applies to every domain. `rule_catalogue` describes the columns.
    config:
      column_types: {clause: string}
