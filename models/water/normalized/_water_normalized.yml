models:
  - name: water_header_scales
    description: One row for each file of bills or facilities that counts in other units than the published ones, with each field's factor.
  - name: water_bills_typed
    description: "Clauses 7.2 and 8.1. One row for each bill row, typed, with the rule that rejects it."
  - name: water_clock_widths
    description: One row for each file of readings with its date and clock in two columns.
    columns:
      - {name: file_id, description: The file.}
      - {name: clock_width, description: "2, 4 or 6 if its clocks of digits alone are hours, HHMM or HHMMSS. Null if in doubt."}
  - name: water_code_names
    description: "One row for each name of a structure category or device class, with its code."
  - name: water_code_rows
    description: "One row for each row of the users' code lists, with the rule that rejects it."
  - name: water_comma_files
    description: One row for each file of readings in which a value has a comma that cannot separate thousands.
    columns:
      - {name: file_id, description: The file.}
      - {name: decimal_convention, description: "`mixed` if the file also has an unmistakable decimal point, else `comma`."}
  - name: water_facilities_located
    description: "Clause 8.1. One row for each facility row, with its position, height and region in standard form."
  - name: water_indicator_names
    description: "One row for each name of an indicator, with the users' overrides applied to the shipped bounds."
    columns:
      - {name: indicator, description: The published name.}
      - {name: type, description: "`gauge`, `counter` or `text`."}
      - {name: min_possible, description: A lower value is rejected.}
      - {name: max_possible, description: A higher value is rejected.}
      - {name: limit_min, description: The lower drinking limit.}
      - {name: limit_max, description: The upper drinking limit.}
      - {name: tap_limit_min, description: "The lower limit at the tap, where it differs from that at the works."}
      - {name: unit, description: The unit of the bounds and of published values.}
      - {name: name_key, description: "One of its names, without case or spaces."}
      - {name: note_keys, description: What may follow a name in brackets and leave its meaning unchanged.}
  - name: water_indicator_rows
    description: "One row for each row of the users' indicator lists, typed and in the standard unit, with the rule that rejects it."
  - name: water_label_parts
    description: "One row for each spelling of a label in a feed, split into station, indicator, unit and sample point."
  - name: water_labels
    description: >
      Clause 7.1 b. One row for each spelling of station, indicator, unit and sample point in a feed, resolved to a
      series.
    columns:
      - {name: feed, description: The feed.}
      - {name: position, description: The cell's column in a wide file; 0 in a long one.}
      - {name: station_text, description: "The station, as written."}
      - {name: indicator_text, description: "The indicator, as written."}
      - {name: unit_text, description: "The unit, as written."}
      - {name: point_text, description: "The sample point, as written."}
      - {name: header, description: The header of an unpivoted column.}
      - {name: station_id, description: The station.}
      - {name: sample_point, description: "`raw_water`, `finished_water`, `tap_water`, or the provider's own words."}
      - {name: source_unit, description: The unit that the value came in.}
      - {name: is_known, description: Whether the indicator is a listed one.}
      - {name: indicator, description: "The indicator's standard name, or the provider's if it is unknown."}
      - {name: type, description: "`gauge`, `counter` or `text`."}
      - {name: unit, description: The unit of the published value.}
      - {name: factor, description: Published units in one source unit; null if they do not convert.}
      - {name: is_total, description: Whether the label is that of a sheet's total.}
      - {name: min_possible, description: A lower value is rejected.}
      - {name: max_possible, description: A higher value is rejected.}
      - {name: limit_min, description: The lower drinking limit at this sample point.}
      - {name: limit_max, description: The upper drinking limit at this sample point.}
      - {name: event_sign, description: "1 if a real event raises the value, -1 if it lowers it."}
      - {name: must_be_absent, description: Whether any finding breaks the limit.}
      - {name: flag, description: The flag that all readings of the label carry.}
      - {name: label_id, description: "The label, within its part."}
      - {name: series_id, description: "The series, within its part."}
  - name: water_readings_typed
    description: "Clause 8.1. One row for each cell, with its label, its time in UTC, its number and its qualifier."
  - name: water_title_exceptions
    description: One row for each indicator that a title excepts from its unit, and one with no indicator if it may except others.
  - name: water_title_units
    description: One row for each title that states units, and each indicator that they can measure.
  - name: water_trailing_units
    description: One row for each header or indicator that ends in a unit without brackets.
  - name: water_unit_names
    description: One row for each spelling of a unit and each standard unit that it converts to.
