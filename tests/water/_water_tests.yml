data_tests:
  - name: water_readings_are_sound
    description: Clauses 7.3 and 8.4. Kept readings are complete, within their bounds, and unique by series and time.
  - name: water_records_are_sound
    description: Clauses 7.3 and 8.4. Facilities, devices and bills have their keys, and codes and positions their forms.
