"""Builds the same feeds on both engines, and compares what they publish."""

import datetime as dt
import json
import re
from collections import Counter

from project import ROOT, Project
from pyhive import hive


def comparable(value):
    """Thrift sends lists as JSON and dates as text, and sums of floats depend on their order."""
    if isinstance(value, list):
        return json.dumps(value, separators=(",", ":"))
    if isinstance(value, float):
        return round(value, 8)
    return str(value) if isinstance(value, dt.date) else value


def without_zipped_hash(row):
    """Only DuckDB hashes a zipped file's content."""
    is_zipped = any(str(value).endswith(".gz") for value in row)
    return [value for value in row if not (is_zipped and re.fullmatch("[0-9a-f]{64}", str(value)))]


class Engines(Project):
    def __init__(self, folder):
        super().__init__(folder)
        self.feeds = {}
        self.env |= {
            "PYTHONPATH": f"{ROOT}:{ROOT / 'qingxi' / 'spark' / 'plugin'}",
            "QINGXI_SPARK_HOST": "127.0.0.1",
            "QINGXI_SPARK_SCHEMA": "qingxi",
        }

    def build_spark(self, *arguments, **variables):
        return self.build("--target=spark_thrift", f"--target-path={self.folder / 'spark'}", *arguments, **variables)

    def build_both(self):
        self.build(feeds=self.feeds)
        self.build_spark(feeds=self.feeds)

    def connect(self):
        return hive.connect("127.0.0.1", int(self.env["QINGXI_SPARK_PORT"]))

    def spark(self, sql):
        with self.connect() as connection:
            cursor = connection.cursor()
            cursor.execute(sql)
            return cursor.fetchall()

    def assert_same(self, view):
        """Returns the number of rows."""
        ours, theirs = (
            Counter(tuple(map(comparable, without_zipped_hash(row))) for row in rows)
            for rows in (
                self.query(f"select * from {view}"),
                self.spark(f"select * from qingxi.{view}"),
            )
        )
        only_spark, only_duckdb = ([str(row)[:400] for row in rows][:8] for rows in (theirs - ours, ours - theirs))
        assert not only_spark + only_duckdb, "\n".join([f"{view} on Spark:", *only_spark, "on DuckDB:", *only_duckdb])
        return ours.total()
