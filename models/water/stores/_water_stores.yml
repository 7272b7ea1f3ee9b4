models:
  - name: water_bill_store
    description: "One row for each bill row, kept or not."
    columns:
      - &part_id {name: part_id, description: The part that publishes the row.}
      - {name: customer_id, description: The provider's id of the customer.}
      - {name: meter_id, description: The meter.}
      - {name: period, description: "The billing date, or the first day of the month."}
      - {name: customer_name, description: The customer's name.}
      - {name: previous_reading, description: The opening reading.}
      - {name: current_reading, description: The closing reading.}
      - {name: volume, description: "Cubic metres, as billed or else from the readings."}
      - {name: unit_price, description: Yuan for a cubic metre.}
      - {name: charge, description: Yuan.}
      - {name: id_number, description: The 18-character ID number.}
      - {name: sex_code, description: GB/T 2261.1.}
      - {name: ethnic_code, description: GB/T 3304.}
      - {name: marital_code, description: GB/T 2261.2.}
      - &region_code {name: region_code, description: The GB/T 2260 code of the region or address.}
      - &file_id {name: file_id, description: The file.}
      - &line {name: line, description: The line in the file.}
      - &rule {name: rule, description: The rule that rejects or merges the row; null if it is kept.}
      - &rejected_field {name: rejected_field, description: The field that caused the rejection.}
      - &notes {name: notes, description: "The row's changes and flags, as the macro `notes` writes them."}
  - name: water_device_store
    description: "One row for each device row, kept or not."
    columns:
      - *part_id
      - {name: device_id, description: The provider's id of the device.}
      - {name: device_code, description: The code of the device's class.}
      - &name {name: name, description: The name.}
      - {name: model, description: The maker's model.}
      - {name: device_class, description: "The class, as written."}
      - &facility_id {name: facility_id, description: The provider's id of the facility.}
      - &structure_code {name: structure_code, description: "County (6), category (3) and serial (3). It never changes."}
      - {name: installed_on, description: The day of installation.}
      - *file_id
      - *line
      - *rule
      - *rejected_field
      - *notes
  - name: water_entries
    description: "Clause 7.1 f. This build's ledger entries, but for those in `water_reading_notes`."
  - name: water_facility_store
    description: >
      One row for each facility row, kept or not, and for each structure code whose facility has left the feeds.
    columns:
      - *part_id
      - *facility_id
      - *structure_code
      - *name
      - {name: facility_type, description: "The type, as written."}
      - *region_code
      - {name: longitude, description: "Degrees east, in WGS84."}
      - {name: latitude, description: "Degrees north, in WGS84."}
      - {name: elevation_m, description: Metres above the 1985 datum.}
      - *file_id
      - *line
      - *rule
      - *rejected_field
      - *notes
  - name: water_fates
    description: "Clause 7.3.3. One row for each file, with the rows or cells that were stored as kept."
  - name: water_label_store
    description: "One row for each label, with the series that it names."
    columns:
      - *part_id
      - &label_id {name: label_id, description: "The label, within its part."}
      - &series_id {name: series_id, description: "The series, within its part."}
      - {name: feed, description: The feed.}
      - {name: station_id, description: The station.}
      - {name: sample_point, description: "`raw_water`, `finished_water`, `tap_water`, or the provider's own words."}
      - {name: indicator, description: "The indicator's standard name, or the provider's if it is unknown."}
      - {name: unit, description: The unit of the published value.}
      - {name: source_unit, description: The unit that the value came in.}
      - {name: factor, description: Published units in one source unit; null if they do not convert.}
      - {name: min_possible, description: A lower value is rejected.}
      - {name: max_possible, description: A higher value is rejected.}
      - {name: limit_min, description: The lower drinking limit at this sample point.}
      - {name: limit_max, description: The upper drinking limit at this sample point.}
      - {name: flag, description: The flag that all readings of the label carry.}
      - {name: field, description: "The field, or the header of an unpivoted cell."}
      - {name: twins, description: The series that this one appears to copy.}
  - name: water_mark_store
    description: "One row for each cell that a series rule touched, and for each inserted reading."
    columns:
      - *part_id
      - &row_id {name: row_id, description: The file and line.}
      - &position {name: position, description: The cell's column in a wide file; 0 in a long one.}
      - *rule
      - {name: marks, description: "The series rules that flag the reading, separated by commas."}
      - *series_id
      - {name: instant, description: "The time in UTC, where a rule settled or made it."}
      - {name: value, description: An interpolated value.}
      - {name: label_id, description: Set only on an inserted reading.}
  - name: water_media_store
    description: "One row for each listed file, kept or not."
    columns:
      - *part_id
      - {name: path, description: The file's path.}
      - {name: type, description: "`image`, `video`, `audio`, `document` or `drawing`."}
      - {name: size, description: Bytes.}
      - {name: modified_at, description: When the file was last changed.}
      - {name: sha256, description: The hash of the content.}
      - *file_id
      - *line
      - *rule
      - *rejected_field
      - *notes
  - name: water_outcomes
    description: "One row for each row of the small kinds and lookups in this build, with its rule and notes."
  - name: water_reading_store
    description: "One row for each cell, as the rules for single cells left it."
    columns:
      - *part_id
      - *row_id
      - *position
      - *label_id
      - *series_id
      - {name: instant, description: "The time of the reading, in UTC."}
      - {name: is_repeated_hour, description: Whether the source's clock showed this time twice.}
      - {name: updated_at, description: When the provider last changed the row.}
      - {name: value, description: "The number, in the standard unit."}
      - {name: qualifier, description: "`<`, `>`, `not_detected` or `detected`; null for a measured value."}
      - *rule
      - {name: rejected_text, description: The text of a rejected value or time.}
