"""The tables that intake keeps itself: the archive, and the journals of builds and files."""

from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

import numpy as np
import pyarrow as pa

from qingxi.errors import UserError
from qingxi.intake.delivery import SCHEMA, Delivery

FORMAT_VERSION = 1
TABLES = {
    "archive": "file_id bigint, line bigint, text varchar using compression zstd, fault varchar",
    "builds": """build_id bigint, invocation_id varchar, format_version integer, started_at timestamp,
        operator varchar, settings varchar, drops_samples boolean, problem varchar""",
    "sightings": """build_id bigint, feed varchar, name varchar, size bigint, stamp varchar, sha256 varchar,
        file_id bigint, line_count bigint, outcome varchar""",
}
LINES_IN_A_WRITE = 8 * 122_880  # whole row groups, which DuckDB writes once and in parallel
BYTES_IN_A_WRITE = 1 << 28


class Warehouse:
    def __init__(self, connection: Any, schema: str, stores: str | None) -> None:
        """`connection` is DuckDB's, or a Spark session. `stores` is their schema, or None before the first commit."""
        self.connection, self.schema, self.stores = connection, schema, stores
        self.create_tables()
        if (found := self.value(f"select max(format_version) from {schema}.builds") or 0) > FORMAT_VERSION:
            raise UserError(f"This warehouse has format {found}, and this qingxi reads {FORMAT_VERSION}. Upgrade it.")

    def create_tables(self) -> None:
        self.connection.execute(f"create schema if not exists {self.schema}")
        for name, columns in TABLES.items():
            self.connection.execute(f"create table if not exists {self.schema}.{name} ({columns})")

    def open_build(self, build: dict[str, Any]) -> None:
        self.append("builds", [build])

    def close_build(self, build: dict[str, Any]) -> None:
        update = f"update {self.schema}.builds set drops_samples = ?, problem = ? where build_id = ?"
        self.connection.execute(update, [build["drops_samples"], build["problem"], build["build_id"]])

    def rows(self, query: str) -> list[dict[str, Any]]:
        return list(self.connection.sql(query).to_arrow_table().to_pylist())

    def value(self, query: str, *parameters: object) -> Any:
        return self.connection.execute(query, parameters).fetchall()[0][0]

    def next_id(self, column: str, table: str) -> int:
        return int(self.value(f"select coalesce(max({column}), 0) + 1 from {self.schema}.{table}"))

    def append(self, table: str, rows: list[dict[str, object]]) -> None:
        if rows:
            new_rows = self.connection.from_arrow(pa.Table.from_pylist(rows))
            new_rows.query("new_rows", f"insert into {self.schema}.{table} by name from new_rows")

    @property
    def live_parts(self) -> str:
        return f"select part_id from {self.stores}.commits group by part_id having not bool_or(is_retired)"

    def published_files(self, columns: str) -> list[dict[str, Any]]:
        if self.stores is None:
            return []
        query = f"select {columns} from {self.stores}.file_store where part_id in ({self.live_parts}) order by file_id"
        return self.rows(query)

    def deliveries(self) -> list[Delivery]:
        stored = ", ".join(name for name in SCHEMA.names if name != "is_due")
        return [Delivery(**row) for row in self.published_files(stored)]

    def known_hashes(self) -> dict[tuple[str, str], str]:
        query = (
            f"select name, stamp, max_by(sha256, build_id) from {self.schema}.sightings where stamp <> '' group by 1, 2"
        )
        return {(name, stamp): sha256 for name, stamp, sha256 in self.connection.execute(query).fetchall()}

    def drop_unpublished_lines(self, published: list[Delivery]) -> None:
        """Those of builds that failed or were killed, whose files are read again if they are still there."""
        last = max((delivery.file_id for delivery in published), default=0)
        self.connection.execute(f"delete from {self.schema}.archive where file_id > ?", [last])

    def has_grown(self, earlier: Delivery, later: Delivery) -> bool:
        """Whether the later holds every line of the earlier, whose last line may have been caught half written."""
        lines = f"select line, text from {self.schema}.archive where file_id ="
        head = list(set(earlier.head_texts[:-1]))
        query = f"select count(distinct text) from ({lines} ?) where text in (select unnest(?::varchar[]))"
        if later.line_count < earlier.line_count or self.value(query, later.file_id, head) < len(head):
            return False
        query = f"""
            with earlier as ({lines} $1), later as ({lines} $2),
            last as (from earlier order by line desc limit 1),
            finished as (select last.text from last join later using (line) where starts_with(later.text, last.text))
            select count(*) = 0
            from (select text from earlier except all (select text from later union all from finished))"""
        return bool(self.value(query, earlier.file_id, later.file_id))


class ArchiveWriter:
    """Gathers the lines of many files into large writes, each of which runs while the next is read."""

    def __init__(self, warehouse: Warehouse) -> None:
        self.cursor, self.table = warehouse.connection.cursor(), f"{warehouse.schema}.archive"
        self.pool = ThreadPoolExecutor(1)
        self.running: Future[None] | None = None
        self.batches: list[pa.Table] = []
        self.lines = self.size = 0

    def add(self, file_id: int, batch: pa.Table) -> None:
        self.batches.append(batch.add_column(0, "file_id", pa.array(np.full(len(batch), file_id))))
        self.lines, self.size = self.lines + len(batch), self.size + batch.get_total_buffer_size()
        if self.lines >= LINES_IN_A_WRITE or self.size >= BYTES_IN_A_WRITE:
            self.write(LINES_IN_A_WRITE)

    def write(self, count: int) -> None:
        lines = pa.concat_tables(self.batches)
        rest = lines.slice(min(count, len(lines)))
        self.batches, self.lines, self.size = [rest], len(rest), rest.nbytes
        self.wait()
        self.running = self.pool.submit(self.insert, lines.slice(0, count))

    def insert(self, lines: pa.Table) -> None:
        self.cursor.register("new_lines", lines.to_reader())
        self.cursor.execute(f"insert into {self.table} from new_lines")
        self.cursor.unregister("new_lines")

    def wait(self) -> None:
        if self.running:
            self.running.result()

    def flush(self) -> None:
        if self.lines:
            self.write(self.lines)
        self.wait()
