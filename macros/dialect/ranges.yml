macros:
  - name: integers_between
    description: The list of integers from `first` to `last`, both included. `first` must not be the greater.
  - name: default__integers_between
    description: "`integers_between` on DuckDB."
