macros:
  - {name: day_of, description: "The day of a time in seconds, counted from 1970."}
  - {name: short_seconds, description: "A time in seconds as a 32-bit number, for sorting."}
  - {name: shares_a_day, description: Whether two spans of days of one platform meet.}
  - name: latest_covering
    description: A query of the latest start among the spans that cover each moment. It is not quadratic.
  - {name: furthest_before, description: The greatest value among the earlier rows of a window.}
  - {name: clustered, description: A query that adds the start of each row's run of overlapping spans.}
