seeds:
  - name: water_rules
    description: The water domain's part of the rule catalogue.
    config:
      # Seeds cannot call macros, so this repeats qingxi.runs('water').
      enabled: &enabled >-
        {{ (not var('feeds', none) or var('remove', none) is not none or var('feeds') is mapping and var('feeds').values()
        | map(attribute='kind', default='viewing') | select('in', ['water_readings', 'water_facilities', 'water_devices',
        'water_bills', 'water_media', 'water_indicators', 'water_codes']) | list | length > 0
        or var('feeds') is mapping and var('feeds').values() | map(attribute='kind', default='viewing')
        | reject('in', ['corrections', 'decisions']) | list == []) | as_bool }}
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
  - name: water_headers
    description: Headers that need no `columns` setting.
    config: {enabled: *enabled}
    columns:
      - {name: kind, description: The kind of feed.}
      - {name: field, description: Our field.}
      - {name: header, description: A spelling of it.}
      - {name: preference, description: "Where a file has two headers for a field, the lower wins."}
  - name: water_standard_indicators
    description: >
      One row for each indicator. The drinking limits are those of GB 5749-2022, as water utilities' published reports
      give them. The bounds of the possible are qingxi's own. A feed of kind `water_indicators` overrides either.
    config:
      enabled: *enabled
      column_types: {min_possible: double, max_possible: double, limit_min: double, limit_max: double, tap_limit_min: double}
    columns:
      - {name: indicator, description: The published name.}
      - {name: aliases, description: "Other names, separated by `|`."}
      - {name: type, description: "`gauge`, `counter` (it only counts up) or `text` (a finding in words)."}
      - {name: unit, description: The standard unit.}
      - {name: min_possible, description: A lower value is rejected.}
      - {name: max_possible, description: A higher value is rejected.}
      - {name: limit_min, description: A lower value in drinking water is flagged.}
      - {name: limit_max, description: A higher value in drinking water is flagged. Zero means that none may be found.}
      - {name: tap_limit_min, description: "The lower limit at the tap, where it differs from that at the works."}
  - name: water_indicator_notes
    description: One row for each indicator whose name may be followed by a symbol, as in 铅(Pb) and 氨氮(以N计).
    config: {enabled: *enabled}
    columns:
      - {name: indicator, description: The published name.}
      - {name: notes, description: "The symbols that leave its meaning unchanged, separated by `|`."}
  - name: water_units
    description: One row for each unit that converts to a standard unit.
    config:
      enabled: *enabled
      column_types: {factor: double}
    columns:
      - {name: spellings, description: "How it is written, separated by `|`. Case and width do not matter."}
      - {name: unit, description: The standard unit. Empty for a pure number.}
      - {name: factor, description: Standard units in one of this unit.}
  - name: water_example_codes
    description: Made-up structure categories and device classes, used until a feed of kind `water_codes` replaces them.
    config:
      enabled: *enabled
      column_types: {code: string}
    columns:
      - {name: code_list, description: "`structure` or `device`."}
      - {name: name, description: A facility's type or a device's class.}
      - {name: code, description: Its code.}
