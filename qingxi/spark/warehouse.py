"""Intake's own tables, in Spark."""

import datetime as dt
from typing import Any

from qingxi.intake.delivery import Delivery
from qingxi.intake.warehouse import TABLES, Warehouse
from qingxi.spark.session import Session


class SparkWarehouse(Warehouse):
    @property
    def session(self) -> Session:
        assert isinstance(self.connection, Session)
        return self.connection

    def create_tables(self) -> None:
        self.session.run(f"create schema if not exists {self.schema}")
        for name, columns in TABLES.items():
            partitions = "partitioned by (file_id)" if name == "archive" else ""
            self.session.execute(f"create table if not exists {self.schema}.{name} ({columns}) {partitions}")

    def rows(self, query: str) -> list[dict[str, Any]]:
        rows = self.session.rows(query)
        for row in rows:
            if "loaded_at" in row:
                row["loaded_at"] = dt.datetime.fromisoformat(row["loaded_at"])
        return rows

    def append(self, table: str, rows: list[dict[str, object]]) -> None:
        if rows:
            self.session.insert(f"{self.schema}.{table}", rows)

    def open_build(self, build: dict[str, Any]) -> None:
        """A Parquet row cannot be updated, so a build is written once, when intake ends."""

    def close_build(self, build: dict[str, Any]) -> None:
        self.append("builds", [build])

    def drop_unpublished_lines(self, published: list[Delivery]) -> None:
        last = max((delivery.file_id for delivery in published), default=0)
        partitions = [name for (name,) in self.session.run(f"show partitions {self.schema}.archive").fetchall()]
        if later := [f"partition ({name})" for name in partitions if int(name.removeprefix("file_id=")) > last]:
            self.session.run(f"alter table {self.schema}.archive drop {', '.join(later)}")

    def has_grown(self, earlier: Delivery, later: Delivery) -> bool:
        lines = f"select line, text from {self.schema}.archive where file_id ="
        return later.line_count >= earlier.line_count and not self.session.rows(f"""
            with earlier as ({lines} {earlier.file_id}), later as ({lines} {later.file_id}),
            ending as (select * from earlier order by line desc limit 1),
            finished as (
                select ending.text from ending join later using (line) where startswith(later.text, ending.text)
            )
            select text from earlier except all (select text from later union all select text from finished) limit 1""")
