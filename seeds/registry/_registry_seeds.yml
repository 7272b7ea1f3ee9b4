seeds:
  - name: registry_rules
    description: The registry's part of the rule catalogue. Its `step` is the class of the fault, from 8.4.
    config:
      column_types: {clause: string}
      # Seeds cannot call macros, so this repeats qingxi.runs('registry').
      enabled: &runs >-
        {{ (not var('feeds', none) or var('remove', none) is not none or var('feeds') is mapping and var('feeds').values()
        | map(attribute='kind', default='viewing')
        | select('in', ['persons', 'organizations'] + (var('tables') | list if var('tables', none) is mapping else []))
        | list | length > 0 or var('feeds') is mapping
        and var('feeds').values() | map(attribute='kind', default='viewing')
        | reject('in', ['corrections', 'decisions']) | list == []) | as_bool }}
    columns:
      - {name: rule, description: "The id in the ledger. A declared check has one for each action, such as `_nullified`."}
      - {name: standard, description: The standard that asks for the rule.}
      - {name: clause, description: Its clause there.}
      - {name: step, description: "`filtered`, `incomplete`, `format`, `logic`, `noncompliant` or `duplicate`."}
      - {name: action, description: "`reject`, `merge`, `change` or `flag`."}
      - {name: unreadable, description: Whether the rule means that a value could not be read.}
      - {name: description_en, description: "What was found, in English."}
      - {name: description_zh, description: "What was found, in Chinese."}
      - {name: remedy_en, description: "What the provider can do, in English."}
      - {name: remedy_zh, description: "What the provider can do, in Chinese."}

  - name: registry_headers
    description: Headers that name a field of a shipped table without any `columns` setting.
    config:
      enabled: *runs
    columns:
      - {name: kind, description: The table.}
      - {name: field, description: Its field.}
      - {name: header, description: "One spelling, matched ignoring case, width and spaces."}
