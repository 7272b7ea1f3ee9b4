models:
  - name: water_files
    description: "One row for each water file that this build cleans, with its feed's settings as columns."
    columns:
      - {name: file_id, description: The file.}
      - {name: part_id, description: The part that this build stores the file's rows in.}
      - {name: feed, description: The feed that the file came through.}
      - {name: kind, description: The feed's kind.}
      - {name: source_file, description: The file's name.}
      - {name: loaded_at, description: When the file was loaded.}
      - {name: time_format, description: The feed's `time_format`.}
      - {name: source_zone, description: The feed's `timezone`.}
      - {name: default_year, description: 'The feed''s `year`, for dates that have none.'}
      - {name: header_names, description: 'The feed''s `unpivot`: what the headers of a wide file name.'}
      - {name: ignored_columns, description: The feed's `ignore_columns`.}
      - {name: fill_gaps, description: The feed's `fill_gaps`.}
      - {name: declared_crs, description: The feed's `crs`.}
      - {name: central_meridian, description: The feed's `central_meridian`.}
      - {name: datum_shift, description: The feed's `datum_shift`.}
      - {name: height_datum, description: The feed's `height_datum`.}
      - {name: height_offset, description: The feed's `height_offset`.}
  - name: water_reading_cells
    description: "Clause 7.1 a. One row for each row of a long file and each unpivoted cell of a wide one, as text."
  - name: water_value_columns
    description: One row for each unpivoted column of a wide file, and for the value column of a long one.
  - name: water_unit_columns
    description: One row for each file in which a column such as 单位名称 holds units.
  - name: water_cells_near_header
    description: One row for each cell of the lines above a water file's header, and of the line under it.
    columns:
      - {name: file_id, description: The file.}
      - {name: line, description: The cell's line.}
      - {name: is_under, description: Whether the line is under the header.}
      - {name: position, description: The cell's column.}
      - {name: text, description: "The cell, tidied and without brackets around it."}
      - {name: cell_key, description: Its `water_unit_key`.}
      - {name: is_unit, description: Whether it is a unit.}
  - name: water_split_headers
    description: One row for each file whose header has two rows. Any row stops the build.
    columns:
      - {name: file_id, description: The file.}
      - {name: problem, description: The message.}
  - name: water_units_rows
    description: One row for each cell of a row of units under a header.
  - name: water_reading_columns
    description: One row for each column of values, with what its file says about their unit and time.
    columns:
      - {name: file_id, description: The file.}
      - {name: position, description: The column in a wide file; 0 in a long one.}
      - {name: header, description: The header of an unpivoted column.}
      - {name: header_names, description: What the headers of a wide file name.}
      - {name: header_unit, description: "The unit in the header of a long file's values, in a row of units or in the title."}
      - {name: units_line, description: The line of the row of units.}
      - {name: clock_positions, description: The file's other columns with a header for the time.}
      - {name: unit_position, description: A column that is no field but holds units.}
  - name: water_spellings
    description: One row for each spelling of a label in a feed, and another for each file where it has a decimal comma.
    columns:
      - {name: feed, description: The feed.}
      - {name: position, description: The cell's column in a wide file; 0 in a long one.}
      - {name: header, description: The header of an unpivoted column.}
      - {name: station_text, description: "The station, as written."}
      - {name: indicator_text, description: "The indicator, as written."}
      - {name: unit_text, description: "The unit, as written."}
      - {name: point_text, description: "The sample point, as written."}
      - {name: comma_file_id, description: A file in which a value has a comma that cannot separate thousands.}
