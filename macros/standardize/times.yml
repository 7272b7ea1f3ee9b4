macros:
  - name: parse_time
    description: Clause 6.1.6.1. A timestamp in local time, cut to whole seconds, or null. Reads year-first dates, English
      month names, compact digits, Unix times and spreadsheet serial numbers, and never guesses `03/04/2025`. `time_format`
      is a SQL expression naming the row's strptime pattern, which is tried first and must be in the Jinja list `known_formats`.
      `source_zone` is a SQL expression for the zone of times without an offset (null for local). It takes raw text.
  - name: parse_micros
    description: The fraction of a second that `parse_time` cuts off, in microseconds, or null if the text has none.
  - name: parse_date
    description: The local date of `parse_time`.
  - name: parse_clock
    description: Seconds since midnight (0 to 86400) of a time with no date, such as `8:05`, `080500`, `下午4点29分` or a spreadsheet's
      fraction of a day. Anything else is null.
  - name: local_zone
    description: The name of the zone that results are in, from the var `timezone`.
  - name: to_local_time
    description: Converts a timestamp from `zone`, a SQL expression, to local time. A null zone is local.
  - name: unix_to_local_time
    description: The local time of whole Unix seconds.
  - name: has_digit
    description: Whether a text could be a time at all. It spares placeholders such as `--` the slow readers.
  - name: common_time
    description: The fast paths of `parse_time` for times without a zone.
  - name: compact_date_pattern
    description: A pattern for a text that opens with a date of eight digits. Its groups are the year, month and day.
  - name: iso_pattern
    description: A regex for the start of a padded ISO 8601 time, up to its offset.
  - name: offset_pattern
    description: A regex for an offset such as `+08`, `+0800` or `-03:30`.
  - name: zoned_time
    description: The local time of a clock and the zone that its text ends in.
  - name: english_time
    description: The fast path for usual spellings with a month's name or AM and PM. Null for any other.
  - name: formatted_time
    description: The part of `parse_time` that applies a feed's `time_format`.
  - name: written_time
    description: The spellings that the fast paths of `parse_time` leave.
  - name: year_first
    description: Rewrites compact dates and dates with an English month as year-month-day.
  - name: calendar_time
    description: Reads year-month-day with an optional clock and offset.
  - name: clock_pattern
    description: A regex for a time of day, on the 12-hour or 24-hour clock.
  - name: clock_parts
    description: The names of the groups in `clock_pattern`.
  - name: clock_seconds
    description: Seconds since midnight from the groups of `clock_pattern`, or null if there is no such time.
  - name: written_clock
    description: Seconds since midnight of a text that is wholly a `clock_pattern`.
