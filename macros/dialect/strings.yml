macros:
  - name: text_literal
    description: A Jinja string as a SQL literal, whatever quotes and backslashes it holds.
  - name: default__text_literal
    description: DuckDB's `text_literal`.
  - name: is_plain_ascii
    description: A cheap screen, true only for printable ASCII with no backslash. It may be false for such text too.
  - name: default__is_plain_ascii
    description: DuckDB's `is_plain_ascii`.
  - name: try_url_decode
    description: Decodes percent-encoded UTF-8, or gives null. Pass it no bare plus sign or stray percent sign, on which
      engines differ.
  - name: default__try_url_decode
    description: DuckDB's `try_url_decode`.
  - name: trim_spaces
    description: The text without the spaces, of any width, at its ends.
  - name: default__trim_spaces
    description: DuckDB's `trim_spaces`.
  - name: composed
    description: The text in Unicode's NFC, so that an accent or a compatibility ideograph has one spelling.
  - name: default__composed
    description: DuckDB's `composed`.
