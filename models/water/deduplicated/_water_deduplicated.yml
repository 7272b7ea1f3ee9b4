models:
  - name: water_reading_repeats
    description: "Clause 7.2 c. One row for each reading that shares its series and time, with its fate."
    columns:
      - {name: row_id, description: The file and line.}
      - {name: position, description: The cell's column in a wide file; 0 in a long one.}
      - {name: series_id, description: "The series, within its part."}
      - {name: instant, description: "The time of the reading, in UTC."}
      - {name: rule, description: The rule that rejects or merges the row; null if it is kept.}
      - {name: is_disputed, description: Whether an equally new row has another value.}
  - name: water_repeated_times
    description: One row for each series and time that has more than one valid reading.
