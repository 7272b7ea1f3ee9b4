models:
  - name: water_bills
    description: "One row for each feed, customer, meter and period."
    columns:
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
      - &feed {name: feed, description: The feed.}
      - &source_file {name: source_file, description: The file that the record came from.}
      - &source_line {name: source_line, description: Its line there.}
      - &flags {name: flags, description: The rules that marked or changed the record.}
  - name: water_devices
    description: One row for each device.
    columns:
      - {name: device_id, description: The provider's id of the device.}
      - {name: device_code, description: The code of the device's class.}
      - &name {name: name, description: The name.}
      - {name: model, description: The maker's model.}
      - {name: device_class, description: "The class, as written."}
      - &facility_id {name: facility_id, description: The provider's id of the facility.}
      - &structure_code {name: structure_code, description: "County (6), category (3) and serial (3). It never changes."}
      - {name: installed_on, description: The day of installation.}
      - *feed
      - *source_file
      - *source_line
      - *flags
  - name: water_facilities
    description: One row for each facility.
    columns:
      - *facility_id
      - *structure_code
      - *name
      - {name: facility_type, description: "The type, as written."}
      - *region_code
      - {name: longitude, description: "Degrees east, in WGS84."}
      - {name: latitude, description: "Degrees north, in WGS84."}
      - {name: elevation_m, description: Metres above the 1985 datum.}
      - *feed
      - *source_file
      - *source_line
      - *flags
  - name: water_media
    description: One row for each distinct file of a feed.
    columns:
      - {name: path, description: The file's path.}
      - {name: type, description: "`image`, `video`, `audio`, `document` or `drawing`."}
      - {name: size, description: Bytes.}
      - {name: modified_at, description: When the file was last changed.}
      - {name: sha256, description: The hash of the content.}
      - *feed
      - *source_file
      - *source_line
      - *flags
  - name: water_reading_notes
    description: One row for each flag or change of a kept reading. The ledger's views read it.
    columns:
      - {name: file_id, description: The file.}
      - {name: line, description: The line in the file.}
      - {name: rule, description: The flag or change.}
      - &field {name: field, description: "The field, or the header of an unpivoted cell."}
      - {name: old_value, description: The value before.}
      - {name: new_value, description: The value after.}
  - name: water_readings
    description: One row for each series and time.
    columns:
      - &station_id {name: station_id, description: The station.}
      - &measured_at {name: measured_at, description: "The time, in the project's zone."}
      - &indicator {name: indicator, description: "The indicator's standard name, or the provider's if it is unknown."}
      - {name: value, description: "The number, in the standard unit."}
      - &unit {name: unit, description: The unit of the published value.}
      - {name: qualifier, description: "`<`, `>`, `not_detected` or `detected`; null for a measured value."}
      - &sample_point {name: sample_point, description: "`raw_water`, `finished_water`, `tap_water`, or the provider's own words."}
      - {name: measured_at_utc, description: "The time, in UTC."}
      - *feed
      - *source_file
      - *source_line
      - *flags
  - name: water_redundant_series
    description: Clause 7.1 c. One row for each pair of series that appear to copy each other.
    columns:
      - *feed
      - *station_id
      - *sample_point
      - *indicator
      - {name: shared_readings, description: The times at which both series have a value.}
      - {name: correlation, description: Spearman's rank correlation over those times.}
      - {name: twin_feed, description: The other series' feed.}
      - {name: twin_station_id, description: Its station.}
      - {name: twin_sample_point, description: Its sample point.}
      - {name: twin_indicator, description: Its indicator.}
  - name: water_screening
    description: "Clause 5.2. One row for each water feed, saying whether it is fit."
    columns:
      - *feed
      - {name: kind, description: The kind of feed.}
      - {name: file_count, description: The files in force.}
      - {name: last_loaded_at, description: When the last one was loaded.}
      - {name: rows_read, description: Rows read; cells in a wide file.}
      - {name: rows_kept, description: Rows kept.}
      - {name: format_share, description: The share of rows that split into their columns.}
      - {name: fields_share, description: The share not rejected for a missing key or an unknown unit.}
      - {name: types_share, description: The share not rejected for an unreadable time or number.}
      - {name: is_fit, description: Whether rows were kept and each share is at least 95%.}
  - name: water_series
    description: "One row for each reading with a time and a number, before and after cleaning. Copies are left out."
    columns:
      - *feed
      - *station_id
      - *sample_point
      - *indicator
      - *unit
      - *measured_at
      - &value_before {name: value_before, description: The value before; null if it was filled in.}
      - &value_after {name: value_after, description: The value after; null if it was removed.}
      - {name: rule, description: "The rule that removed, filled or flagged the reading; null if none did."}
  - name: water_trace
    description: "Clause 9.2, Table 1. One row for each file's loading and for each change to its data."
    columns:
      - {name: data_name, description: "数据名称: the feed."}
      - {name: data_source, description: "数据来源: the file."}
      - {name: data_type, description: "数据类型: the class of clause 5.1.1."}
      - {name: operator, description: "处理人员: who ran the build."}
      - {name: method, description: "处理方法: the action, rule and clause."}
      - {name: processed_at, description: "处理时间: when the build began."}
      - {name: step, description: "序号: 0 for the loading, then in order of line."}
      - *source_line
      - *field
      - *value_before
      - *value_after
      - {name: reason, description: "变化原因: the rule's description."}
