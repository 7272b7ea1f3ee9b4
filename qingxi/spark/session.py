"""Talks to Spark in SQL alone, which is all that a Thrift server takes. Small results travel as JSON."""

import json
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import pyarrow as pa

SIMPLE_TYPES = {
    pa.bool_(): "boolean",
    pa.int32(): "int",
    pa.int64(): "bigint",
    pa.string(): "string",
    pa.timestamp("us"): "timestamp_ntz",
}


def literal(text: str) -> str:
    """Spark would replace `${name}` even inside quotes."""
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'").replace("${", "$\\u007B") + "'"


def listed(texts: Iterable[str]) -> str:
    return ", ".join(map(literal, texts))


def quoted(name: str) -> str:
    return "`" + name.replace("`", "``") + "`"


def spark_type(kind: pa.DataType) -> str:
    if pa.types.is_map(kind):
        return f"map<{spark_type(kind.key_type)}, {spark_type(kind.item_type)}>"
    if pa.types.is_list(kind):
        return f"array<{spark_type(kind.value_type)}>"
    return f"struct<{spark_columns(kind)}>" if pa.types.is_struct(kind) else SIMPLE_TYPES[kind]


def spark_columns(fields: Iterable[pa.Field]) -> str:
    return ", ".join(f"{quoted(field.name)} {spark_type(field.type)}" for field in fields)


def rows_sql(rows: list[dict[str, Any]], columns: str) -> str:
    text = literal(json.dumps(rows, ensure_ascii=False, default=str))
    return f"select inline(from_json({text}, {literal(f'array<struct<{columns}>>')}, map('mode', 'FAILFAST')))"


@dataclass(frozen=True)
class Session:
    run: Callable[[str], Any]  # returns a cursor

    def execute(self, query: str, parameters: Iterable[object] = ()) -> Any:
        """As DuckDB's, for the queries of intake that both engines take."""
        given = iter(parameters)
        if query.startswith("create table"):
            query = re.sub(r" varchar\b( using compression \w+)?", " string", query)
        return self.run(re.sub(r"[?]", lambda _: literal(str(next(given))), query))

    def value(self, query: str) -> Any:
        return self.run(query).fetchall()[0][0]

    def rows(self, query: str) -> list[dict[str, Any]]:
        as_json = f"select to_json(struct(*), map('ignoreNullFields', 'false')) from ({query})"
        return [json.loads(text) for (text,) in self.run(as_json).fetchall()]

    def columns(self, table: str) -> dict[str, str]:
        """Each column's name and type."""
        return {name: kind for name, kind, _ in self.run(f"describe query select * from {table}").fetchall()}

    def insert(self, table: str, rows: list[dict[str, Any]]) -> None:
        columns = self.columns(table)
        texts = [{name: None if value is None else str(value) for name, value in row.items()} for row in rows]
        typed = ", ".join(f"cast({quoted(name)} as {kind})" for name, kind in columns.items())
        given = rows_sql(texts, ", ".join(f"{quoted(name)} string" for name in columns))
        self.run(f"insert into {table} select {typed} from ({given})")
