"""Query results as files for people and programs: Parquet, CSV and xlsx."""
