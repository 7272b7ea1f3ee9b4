models:
  - name: registry_persons
    description: One row for each ID number, merged from every feed of the kind `persons`.
    columns:
      - {name: id_number, description: "The 18-character citizen ID number (GB 11643), checked."}
      - {name: name, description: "The name, with no spaces between Chinese characters."}
      - {name: sex_code, description: "GB/T 2261.1. It agrees with the ID number."}
      - {name: ethnic_code, description: "GB/T 3304, two digits."}
      - {name: marital_code, description: "GB/T 2261.2."}
      - {name: birth_date, description: It agrees with the ID number.}
      - {name: age, description: Whole years on the day that the view is read.}
      - &address {name: address, description: "The address as delivered, tidied."}
      - &region_code
        name: region_code
        description: The GB/T 2260 code of the address's county. With the flag `address_unresolved`, a larger or former region, or null.
      - {name: phone, description: "A mobile number as 11 digits, or a landline with its area code before a hyphen."}
      - &updated_at {name: updated_at, description: When the provider last changed the row.}
      - &feed {name: feed, description: The feed of the record's leading row.}
      - &source_file {name: source_file, description: That row's file.}
      - &source_line {name: source_line, description: That row's line.}
      - &flags {name: flags, description: "The rules that marked or changed the record, as a list."}
      - &value_sources {name: value_sources, description: "A struct with the feed of each column's value, or `(estimated)`."}

  - name: registry_organizations
    description: One row for each credit code, merged from every feed of the kind `organizations`.
    columns:
      - {name: credit_code, description: The unified social credit code (GB 32100).}
      - {name: name, description: The registered name.}
      - *address
      - *region_code
      - {name: founded_on, description: The date of founding.}
      - {name: registered_capital, description: In yuan.}
      - *updated_at
      - *feed
      - *source_file
      - *source_line
      - *flags
      - *value_sources

  - name: registry_sample_grants
    description: One row for each made-up grant. It is built with the samples only, to show every rule at work.
    columns:
      - {name: grant_no, description: "The key, with a length and a pattern."}
      - {name: recipient, description: A reference to `persons` that rejects.}
      - {name: agent, description: A reference and a condition that nullify.}
      - {name: payer, description: A required reference to `organizations` that warns.}
      - {name: programme, description: "A code list that rejects, and the subject of a filter."}
      - {name: channel, description: "A code list that warns, filled with the mode."}
      - {name: voucher, description: A length and a pattern that warn.}
      - {name: postcode, description: A length and a pattern that nullify.}
      - {name: paid_on, description: A range that rejects.}
      - {name: approved_on, description: The subject of a condition that warns.}
      - {name: amount, description: Outliers warn.}
      - {name: months, description: "A range that clamps, filled with a constant."}
      - {name: household, description: "Outliers are nullified, and gaps filled with the median."}
      - {name: income, description: "Outliers are clamped, and gaps filled with the mean."}
      - {name: floor_area, description: Outliers are rejected.}
      - {name: price_index, description: Filled from its neighbours in time.}
      - *feed
      - *source_file
      - *source_line
      - *flags
      - *value_sources

  - name: registry_changes
    description: One row for each note on a kept or merged registry row. `record_changes` and `rule_counts` read it.
    columns:
      - {name: file_id, description: The row's file.}
      - {name: line, description: The row's line.}
      - {name: rule, description: The rule's id.}
      - {name: field, description: "The field, or the name of the condition."}
      - {name: old_value, description: The value before.}
      - {name: new_value, description: The value after.}
