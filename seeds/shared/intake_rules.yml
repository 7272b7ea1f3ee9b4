seeds:
  - name: intake_rules
    description: The rules that intake applies to every domain.
    config:
      column_types: {clause: string}
    columns:
      - {name: rule, description: The rule's id.}
      - {name: standard, description: Its specification.}
      - {name: clause, description: Its clause.}
      - {name: step, description: Its step in the specification.}
      - {name: action, description: What it does to a row.}
      - {name: unreadable, description: Whether it counts towards max_unreadable_share.}
      - {name: description_en, description: What it finds (English).}
      - {name: description_zh, description: What it finds (Chinese).}
      - {name: remedy_en, description: What to do (English).}
      - {name: remedy_zh, description: What to do (Chinese).}
