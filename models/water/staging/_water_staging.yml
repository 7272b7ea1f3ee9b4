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
  - name: water_reading_columns
    description: One row for each unpivoted column of a wide file, and for each value column whose header has a unit.
