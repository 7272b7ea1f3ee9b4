macros:
  - name: epoch_seconds
    description: Seconds from 1970-01-01 to a whole-second timestamp, as a bigint. No time zone is involved.
  - name: default__epoch_seconds
    description: DuckDB's `epoch_seconds`.
  - name: from_epoch_seconds
    description: The inverse of `epoch_seconds`.
  - name: default__from_epoch_seconds
    description: DuckDB's `from_epoch_seconds`.
  - name: try_iso_time
    description: Casts year-month-day (or year/month/day) text with an optional clock to a timestamp, or null. It is lenient,
      so check the shape first.
  - name: default__try_iso_time
    description: DuckDB's `try_iso_time`.
  - name: try_strptime
    description: Reads a whole-second timestamp by a strptime pattern (a Jinja string), or gives null. With `%z` the result
      is in UTC.
  - name: default__try_strptime
    description: DuckDB's `try_strptime`.
  - name: try_english_time
    description: A shortcut that reads a time by a strptime pattern with English words. It may always give null.
  - name: default__try_english_time
    description: DuckDB's `try_english_time`.
  - name: convert_zone
    description: The time in `to_zone` at which clocks in `from_zone` show `ts`.
  - name: default__convert_zone
    description: DuckDB's `convert_zone`.
  - name: as_utc
    description: An instant as a time without a zone, in UTC.
  - name: default__as_utc
    description: DuckDB's `as_utc`.
