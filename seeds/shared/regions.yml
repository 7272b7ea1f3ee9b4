seeds:
  - name: regions
    description: >
      Administrative divisions of GB/T 2260 from 1981 to 2024, one row for each code and name that it has had. A former
      name is left out if its place moved to another code and the old code went to another place. From the Ministry
      of Civil Affairs' lists, as compiled by yescallop/areacodes (CC0).
    config:
      column_types: {code: string, name: string, retired_year: int}
    columns:
      - name: code
        description: Six digits, two each for province, prefecture and county.
      - name: name
        description: The full official name.
      - name: retired_year
        description: The year in which this code last had this name, or null if it still has.
