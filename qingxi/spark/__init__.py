"""Runs the viewing domain on Apache Spark: a dbt adapter, and the parts of intake that touch rows."""
