macros:
  - name: to_wgs84
    description: >
      A query that adds `longitude`, `latitude` and `axes_swapped` to a relation with the columns `x`, `y`, `crs`,
      `central_meridian` and `datum_shift`. The position is null if it cannot be worked out or lies outside China.
      Columns whose names start with an underscore are dropped.
  - name: parse_coordinate
    description: A plain number, or degrees, minutes and seconds, from trimmed half-width text.
  - name: in_china
    description: Whether a longitude and latitude lie in a box around China.
  - name: invert_gauss_kruger
    description: The step of `to_wgs84` that turns a northing and an easting into degrees on the same ellipsoid.
  - name: shift_datum
    description: The step of `to_wgs84` that moves Beijing 1954 and Xi'an 1980 by three or seven declared parameters.
  - name: invert_map_offsets
    description: The step of `to_wgs84` that undoes the offsets of BD-09 and GCJ-02.
  - name: parse_metres
    description: A length in metres, from a number that may end in m, cm or mm.
  - name: to_1985_datum
    description: A height on the 1985 datum. A declared offset wins; without one, only the 1985 and 1956 datums have a result.
