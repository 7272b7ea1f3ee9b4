models:
  - name: water_gap_fills
    description: Clause 7.1 g. One row for each interpolated reading.
  - name: water_meter_events
    description: Clause 7.2 b. One row for each reading of a counter that falls or is out of order.
  - name: water_readings_parsed
    description: "Clause 7.2 a. One row for each cell, in the standard unit, with the first rule that rejects it."
  - name: water_readings_timed
    description: "One row for each cell of this build, with the two passes of a repeated hour told apart."
    columns:
      - {name: part_id, description: The part that publishes the row.}
      - {name: row_id, description: The file and line.}
      - {name: position, description: The cell's column in a wide file; 0 in a long one.}
      - {name: label_id, description: "The label, within its part."}
      - {name: series_id, description: "The series, within its part."}
      - {name: instant, description: "The time of the reading, in UTC."}
      - {name: is_repeated_hour, description: Whether the source's clock showed this time twice.}
      - {name: updated_at, description: When the provider last changed the row.}
      - {name: value, description: "The number, in the standard unit."}
      - {name: qualifier, description: "`<`, `>`, `not_detected` or `detected`; null for a measured value."}
      - {name: rule, description: The rule that rejects or merges the row; null if it is kept.}
      - {name: rejected_text, description: The text of a rejected value or time.}
  - name: water_redundancies
    description: Clause 7.1 c. One row for each pair of series that rise and fall together.
  - name: water_series_findings
    description: One row for each reading and series rule that marks it.
  - name: water_series_norms
    description: "One row for each series, with its usual interval, its noise and its chance of repeating a value."
    columns:
      - {name: series_id, description: "The series."}
      - {name: type, description: "Its indicator's type: gauge, counter or text."}
      - {name: reading_count, description: "How many readings were measured."}
      - {name: usual_seconds, description: "The median time between two readings."}
      - {name: repeat_chance, description: "How often a value that has just changed is repeated."}
      - {name: noise, description: "The size of an ordinary step between two readings."}
  - name: water_series_readings
    description: "One row for each distinct valid reading, as the series rules see it."
    columns:
      - {name: row_id, description: The file and line.}
      - {name: position, description: The cell's column in a wide file; 0 in a long one.}
      - {name: label_id, description: "The label, within its part."}
      - {name: series_id, description: "The series, within its part."}
      - {name: second, description: "The time of the reading, in seconds since 1970."}
      - {name: value, description: "The value, in the standard unit."}
  - name: water_spikes
    description: "Clause 7.1 d. One row for each reading that is a spike, a suspect jump or part of an event."
  - name: water_steps
    description: "One row for each distinct valid reading, with two neighbours on each side."
  - name: water_stuck_runs
    description: Clause 7.1 d. One row for each repeat in a run that is too long to be chance.
  - name: water_usual_ranges
    description: "One row for each series and hour of the day, with the range of its usual values."
    columns:
      - {name: series_id, description: "The series."}
      - {name: hour, description: "The hour of the day, from 0 to 23."}
      - {name: noise, description: "As in water_series_norms."}
      - {name: usual_seconds, description: "As in water_series_norms."}
      - {name: usual_min, description: "The lower end of the range."}
      - {name: usual_max, description: "The upper end of the range."}
