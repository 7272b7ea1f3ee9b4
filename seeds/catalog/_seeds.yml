seeds:
  - name: catalog_characters
    description: One row for each traditional or variant Chinese character, with the simplified one that it is matched as.
      Used in keys only; published text keeps its script. Derived from the character tables of Open Chinese Convert
      (OpenCC 1.4.2, Apache-2.0), cut to one target for each character of the basic block, with a few variants added.
    config:
      # Seeds cannot call macros, so this repeats qingxi.runs('catalog').
      enabled: &runs >-
        {{ (not var('feeds', none) or var('remove', none) is not none or var('feeds') is mapping and var('feeds').values()
        | map(attribute='kind', default='viewing') | select('in', ['titles', 'resources', 'keywords', 'portals', 'people',
        'probes', 'popularity', 'cache_sites', 'cache_contents']) | list | length > 0
        or var('feeds') is mapping and var('feeds').values() | map(attribute='kind', default='viewing')
        | reject('in', ['corrections', 'decisions']) | list == []) | as_bool }}
    columns:
      - {name: variant, description: The character as crawled.}
      - {name: simplified, description: "The character it is matched as, which is never itself a variant."}
  - name: catalog_headers
    description: One row for each header spelling that names a catalogue field without a `columns` setting.
    config:
      enabled: *runs
    columns:
      - {name: kind, description: The kind of feed.}
      - {name: field, description: Our field.}
      - {name: header, description: A spelling in users' files.}
      - {name: preference, description: "Where a file has two headers for a field, the lower wins."}
  - name: catalog_rules
    description: One row for each rule of the catalogue.
    config:
      enabled: *runs
      column_types: {clause: string}
    columns: &rule_columns
      - {name: rule, description: The id that the ledger and `flags` show.}
      - {name: standard, description: The source of the rule.}
      - {name: clause, description: Its section there.}
      - {name: step, description: The step that applies it.}
      - {name: action, description: "reject, merge, change or flag."}
      - {name: unreadable, description: Whether the rule means that a row could not be read.}
      - {name: description_en, description: "What happened, in English."}
      - {name: description_zh, description: "What happened, in Chinese."}
      - {name: remedy_en, description: "What to do about it, in English."}
      - {name: remedy_zh, description: "What to do about it, in Chinese."}
  - name: review_rules
    description: One row for each rule that records an editor's decision, in any domain.
    config:
      # Users name the registry's kinds, so this is on unless every feed is of viewing.
      enabled: >-
        {{ (not var('feeds', none) or var('remove', none) is not none or var('feeds') is mapping and var('feeds').values()
        | map(attribute='kind', default='viewing') | reject('in', ['viewing', 'channels', 'incidents']) | list | length > 0) | as_bool }}
      column_types: {clause: string}
    columns: *rule_columns
