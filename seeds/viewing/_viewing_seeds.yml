seeds:
  - name: viewing_headers
    description: The usual Chinese and English headers of each viewing field.
    config:
      # Seeds cannot call macros, so this repeats qingxi.runs('viewing').
      enabled: &runs >-
        {{ (not var('feeds', none) or var('remove', none) is not none or var('feeds') is mapping and var('feeds').values()
        | map(attribute='kind', default='viewing') | select('in', ['viewing', 'channels', 'incidents']) | list | length > 0
        or var('feeds') is mapping and var('feeds').values() | map(attribute='kind', default='viewing')
        | reject('in', ['corrections', 'decisions']) | list == []) | as_bool }}
    columns:
      - {name: kind, description: The kind of feed.}
      - {name: field, description: Our field.}
      - {name: header, description: "A header that gives it, matched ignoring case, width and spaces."}
      - {name: preference, description: "Where a file has two headers for a field, the lower wins; a tie stops the build."}
  - name: viewing_terms
    description: The usual spellings of each behaviour and event.
    config:
      enabled: *runs
    columns:
      - {name: field, description: "`behavior` or `event`."}
      - {name: spelling, description: "In lower case, without spaces, hyphens or underscores."}
      - {name: term, description: What it means.}
  - name: viewing_rules
    description: The rules of GY/T 418 that only viewing uses.
    config:
      enabled: *runs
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
  - name: channels
    description: >
      The national and satellite channels, one row each. The names and spellings are model-labelled, and the four
      codes are those printed in Annex A of GY/T 418. Add channels and codes with a feed of `kind: channels`.
    config:
      enabled: *runs
      column_types: {channel_name: string, channel_code: string, spellings: string}
    columns:
      - name: channel_name
        description: The name that records carry.
      - name: channel_code
        description: The Annex A code, where the standard prints it.
      - name: spellings
        description: >
          Other names, former ones too, separated by `|`. Those that `channel_fold` and `channel_lookup` already
          equate, such as 中央1台 and cctv1 HD, are not listed.
