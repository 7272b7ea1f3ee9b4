macros:
  - name: parse_duration
    description: Clause 6.1.6.1. A duration rounded to whole seconds, which may be negative, or null. A bare number is in
      `unit`, a SQL expression giving s (or null), ms, min, h or d. Also reads `26:00:00`, `1时2分3秒`, `117分钟`, `PT1H` and
      spreadsheets' duration cells. `45:30` is minutes and seconds, as players write it.
  - name: duration_unit_of
    description: The `unit` that a header ends with, as `时长(分钟)` and `duration_ms` do, or null.
  - name: written_duration
    description: Seconds in a duration written with units or colons.
