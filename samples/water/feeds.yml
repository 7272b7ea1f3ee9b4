# Made-up feeds, with at least one case of every water rule.
feeds:
  sample_plant: {kind: water_readings, files: plant.csv, unpivot: indicator, fill_gaps: 2}
  sample_laboratory: {kind: water_readings, files: laboratory.csv}
  sample_meters: {kind: water_readings, files: meters.csv}
  sample_districts:
    kind: water_readings
    files: districts.csv
    unpivot: station
    time_format: "%d/%m/%Y %H:%M"
    timezone: Europe/Rome
    columns:
      indicator: {value: flow}
  sample_reservoir: {kind: water_readings, files: reservoir.csv, unpivot: station, columns: {indicator: {value: flow}}}
  sample_facilities: {kind: water_facilities, files: facilities.csv}
  sample_survey: {kind: water_facilities, files: survey.csv, crs: "EPSG:4527", height_datum: wusong, height_offset: -1.9}
  sample_devices: {kind: water_devices, files: devices.csv}
  sample_bills: {kind: water_bills, files: bills.csv}
  sample_media: {kind: water_media, files: media/*}
