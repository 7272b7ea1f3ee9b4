"""Lets `qingxi report` read a Spark build, through a DuckDB copy of only what the report shows."""

import json
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb
import pyarrow as pa

from qingxi.errors import UserError
from qingxi.reading import Reader, open_warehouse
from qingxi.report.ledger import EXAMPLES
from qingxi.running_dbt import DBT
from qingxi.spark.session import Session

SMALL_TABLES = [
    *("feed_balance", "rule_counts", "rule_catalogue", "file_log"),
    *("viewing_impact", "viewing_unresolved", "viewing_shared_ids", "viewing_incidents"),
]


def copy_for_report(session: Session, schema: str, path: str) -> None:
    """Spark reduces the two tables that grow with the rows: to each rule's first entries, and to starts a minute."""
    place = "row_number() over (partition by feed, rule order by source_line, source_file, field nulls last)"
    minute = "started_at - make_dt_interval(0, 0, 0, second(started_at)) as started_at"
    queries = {name: f"select * from {schema}.{name}" for name in SMALL_TABLES} | {
        "live_files": f"select * from {schema}_qingxi_store.live_files",
        "problem_list": f"select * from {schema}.problem_list qualify {place} <= {EXAMPLES}",
        "viewing_rows": f"select feed, {minute}, count(*) as starts from {schema}.viewing_rows group by all",
    }
    with duckdb.connect(path) as copy:
        copy.execute("create schema main_qingxi_store")
        for name, query in queries.items():
            columns = session.columns(f"({query})")
            rows = [
                {key: None if value is None else str(value) for key, value in row.items()}
                for row in session.rows(query)
            ]
            texts = pa.Table.from_pylist(rows, pa.schema(dict.fromkeys(columns, pa.string())))
            typed = ", ".join(f'"{each}"::{kind.removesuffix("_ntz")} as "{each}"' for each, kind in columns.items())
            copy.from_arrow(texts).project(typed).create(f"main_qingxi_store.{name}_copy")
            shown = "feed, started_at, unnest(range(starts)) as number" if name == "viewing_rows" else "*"
            copy.execute(f"create view {name} as select {shown} from main_qingxi_store.{name}_copy")


@contextmanager
def open_spark(target: str) -> Iterator[Reader]:
    """dbt makes the connection, so that the profile is read as in a build."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "copy.duckdb"
        operation = ["run-operation", "copy_for_report", "--args", json.dumps({"path": str(path)})]
        dbt = [*DBT, "--quiet"]
        done = subprocess.run([*dbt, *operation, f"--target={target}"], capture_output=True, text=True)
        if done.returncode:
            raise UserError(f"{target} must be a Spark target that has been built. dbt says:\n{done.stdout.strip()}")
        with open_warehouse(path) as reader:
            yield reader
