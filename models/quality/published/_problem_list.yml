models:
  - name: problem_list
    description: >
      One row for each rejection, merge, change and flag, with its remedy: the list to send to a feed's provider.
      Outside the viewing domain, whatever looks like an ID or phone number is masked.
    columns:
      - {name: feed, description: The feed.}
      - {name: source_file, description: The file.}
      - {name: source_line, description: "The line, as an editor or a spreadsheet numbers it."}
      - {name: rule, description: The rule.}
      - {name: clause, description: Its clause.}
      - {name: step, description: Its step or class of fault.}
      - {name: action, description: "`reject`, `merge`, `change` or `flag`."}
      - {name: field, description: "The field, if the rule concerns one."}
      - {name: old_value, description: Its value before.}
      - {name: new_value, description: Its value after.}
      - {name: raw, description: A rejected row's text.}
      - {name: description_en, description: "What is wrong, in English."}
      - {name: remedy_en, description: "What to do about it, in English."}
      - {name: description_zh, description: "What is wrong, in Chinese."}
      - {name: remedy_zh, description: "What to do about it, in Chinese."}
