models:
  - name: water_files
    description: "One row for each water file that this build cleans, with its feed's settings as columns."
  - name: water_reading_cells
    description: "Clause 7.1 a. One row for each row of a long file and each unpivoted cell of a wide one, as text."
  - name: water_reading_columns
    description: One row for each unpivoted column of a wide file, and for each value column whose header has a unit.
