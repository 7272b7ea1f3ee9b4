macros:
  - name: clean_text
    description: Clauses 6.1.1, 6.1.2 and 6.1.5. Trims spaces of every width and unwraps a spreadsheet's `="007"`. Blanks,
      `NULL`, `null`, `\N` and undecodable values become null. Control characters become `\n`, `\r`, `\t` or `\u001B`; backslashes
      are doubled in such a value, and in one that already looks escaped, so the change can be undone. Apply it once.
  - name: is_undecodable
    description: Whether a raw value holds U+FFFD, intake's mark for bytes that could not be decoded.
  - name: half_width
    description: Turns full-width letters, digits, signs and spaces into ASCII.
  - name: match_key
    description: Folds case and width and drops spaces, to compare headers and names.
  - name: trim_text
    description: The trimming and unwrapping of `clean_text`, alone.
  - name: escape_text
    description: Escapes every control character and backslash.
  - name: parser_input
    description: Text trimmed, narrowed and in upper case, with single spaces, as the parsers read it.
  - name: space_characters
    description: White space, as the inside of a regex class.
  - name: control_characters
    description: Control characters and line separators, as the inside of a regex class.
  - name: escape_pattern
    description: A regex that finds the values that must be escaped.
  - name: is_placeholder
    description: Whether trimmed text only stands for no value, as `-`, `不详`, `None` and a spreadsheet's errors do.
  - name: names_a_total
    description: Whether trimmed text is the label of a sheet's row of totals, such as `合计` or `Total`.
