macros:
  - name: date_of_day
    description: The date of a day that is numbered from 1970-01-01.
  - name: rating_measures
    description: The columns `rating`, `reach`, `share` and `seconds_per_viewer`, for slots of `slot_seconds` named by the column `slot`.
  - name: declared_universes
    description: The var `universe` as rows of platform, region and terminals. A wrong form or an unknown platform is an error.
  - name: rated_behaviors
    description: The var `rated_behaviors` as a list for SQL's `in`. By default only live viewing is rated.
  - name: records_by_day
    description: The published records cut at midnight, in epoch seconds, with their `day`.
  - name: day_spans
    description: >
      `records_by_day`, each under its own region and under `all`.
      `channel_key` is null for viewing that is not rated.
  - name: watched_behavior
    description: A label's behaviour, or null for a standby or power-off.
