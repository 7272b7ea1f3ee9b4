macros:
  - name: title_of
    description: The lines above the header, from a row of `intake_files`.
  - name: unit_in_title
    description: The first match of the regex `unit` that a title states, after `单位：` or in brackets, or null.
