"""dbt-spark, with the settings that qingxi's SQL relies on and a way to run intake."""

import re
from collections.abc import Generator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from dbt.adapters.base.meta import available
from dbt.adapters.base.plugin import AdapterPlugin
from dbt.adapters.spark import connections, impl
from dbt_common.events.functions import fire_event
from dbt_common.events.types import Note
from dbt_common.exceptions import DbtRuntimeError

from qingxi.intake.build import take_in
from qingxi.spark.loader import SparkLoader
from qingxi.spark.session import Session, rows_sql, spark_columns
from qingxi.spark.warehouse import SparkWarehouse

SETTINGS = {
    "spark.sql.timestampType": "TIMESTAMP_NTZ",  # records hold local time, whatever a reader's zone
    "spark.sql.legacy.timeParserPolicy": "CORRECTED",
    "spark.sql.legacy.javaCharsets": "true",  # for GB18030
    "spark.sql.legacy.codingErrorAction": "true",  # undecodable bytes become U+FFFD
    "spark.sql.variable.substitute": "false",  # ${name} in a user's text stays text
    "spark.sql.files.ignoreCorruptFiles": "false",
    "spark.sql.files.ignoreMissingFiles": "false",
}


@dataclass
class Credentials(connections.SparkCredentials):  # type: ignore[misc, unused-ignore]
    def __post_init__(self) -> None:
        super().__post_init__()
        # A Thrift server passes over the settings of a new session that lack this prefix.
        prefix = "set:hiveconf:" if self.method in ("thrift", "http") else ""
        settings = self.server_side_parameters | SETTINGS  # type: ignore[has-type, unused-ignore]
        self.server_side_parameters = {prefix + key.removeprefix(prefix): value for key, value in settings.items()}

    @property
    def type(self) -> str:
        return "qingxi_spark"


class Connections(connections.SparkConnectionManager):  # type: ignore[misc, unused-ignore]
    TYPE = "qingxi_spark"

    @contextmanager
    def exception_handler(self, sql: str) -> Generator[None]:
        """Leaves Java's stack traces to the log, so that the cause can be found in the message."""
        try:
            with super().exception_handler(sql):
                yield
        except DbtRuntimeError as error:
            raise DbtRuntimeError(re.split(r"\n\s*at |\nJVM stacktrace", error.msg)[0]) from None


class SparkAdapter(impl.SparkAdapter):  # type: ignore[misc, unused-ignore]
    """dbt looks up a version by this class's name."""

    ConnectionManager = Connections

    def session(self) -> Session:
        return Session(lambda sql: self.connections.add_query(sql, abridge_sql_log=True)[1])

    @available
    def take_in(self, settings: Any, deliveries: Any) -> None:
        """Stands in for the Python model `intake_deliveries`, which dbt-spark cannot run."""
        session = self.session()
        declared = session.value(f"select declared from {settings}")
        if yaml.safe_load(declared)["remove"] is not None:
            raise DbtRuntimeError("Removal runs only on DuckDB. On Spark, build what should stay into a new schema.")
        found = take_in(session, declared, lambda message: fire_event(Note(msg=message)), SparkWarehouse, SparkLoader)
        rows = rows_sql(found.to_pylist(maps_as_pydicts="strict"), spark_columns(found.schema))
        session.run(f"drop table if exists {deliveries}")
        session.run(f"create table {deliveries} as {rows}")

    @available
    def copy_for_report(self, schema: str, path: str) -> None:
        from qingxi.spark.report import copy_for_report

        copy_for_report(self.session(), schema, path)

    @available
    def insert_seed(self, table: Any, seed: Any) -> None:
        self.session().insert(str(table), [dict(row) for row in seed.rows])


Plugin = AdapterPlugin(
    adapter=SparkAdapter,  # type: ignore[arg-type, unused-ignore]
    credentials=Credentials,
    include_path=str(Path(__file__).parent / "include"),
    dependencies=["spark"],
    project_name="dbt_qingxi_spark",
)
