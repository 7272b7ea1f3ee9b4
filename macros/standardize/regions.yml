macros:
  - name: resolved_regions
    description: >
      Clause 6.1.6.3. A query with one row for each distinct value of `column` in `relation`, nulls aside: `received`,
      `region_code`, `region_name`, the code and name of its `province`, `prefecture` and `county`, and `retired_year`.
      All but `received` are null for an unknown or ambiguous value. It reads codes of 2, 4, 6, 9 or 12 digits, former
      ones too, and full or short names, alone or after the places that hold them. For a name, a current code beats a
      retired one, and then the larger place wins (吉林 is the province). Text may follow a county's full name; with
      `addresses=true` it may follow any full name. A county that is directly under its province has no prefecture.
  - name: named_regions
    description: The part of `resolved_regions` that finds the one code that a name can mean.
  - name: without_autonomy
    description: Shortens the names of autonomous places, as people do.
