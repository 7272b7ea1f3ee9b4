"""Read-only access to the published tables, for every command that shows or exports them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click
import duckdb

from qingxi.errors import UserError, is_lock_error

Row = dict[str, Any]
OFFLINE: dict[str, Any] = {"autoinstall_known_extensions": False}

database_option = click.option(
    "--database",
    envvar="QINGXI_DB",
    default="warehouse.duckdb",
    show_default=True,
    show_envvar=True,
    type=click.Path(path_type=Path),
    help="The warehouse.",
)


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def problems_for(feed: str | None) -> str:
    """One feed's provider sees no value taken from another row, nor another file's name: either may not be theirs."""
    if feed is None:
        return "problem_list"
    is_borrowed = "rule in ('filled_from_feed', 'value_overruled', 'identity_conflict', 'catalog_gained')"
    is_elsewhere = "field = 'record' and not starts_with(new_value, source_file || ':')"
    return f"(select * replace (if({is_borrowed} or {is_elsewhere}, '…', new_value) as new_value) from problem_list)"


class Reader:
    """Queries name the published tables, and the stores, with no schema."""

    def __init__(self, connection: duckdb.DuckDBPyConnection, schema: str = "main") -> None:
        self.connection = connection
        listed = self.rows("select table_name from information_schema.tables where table_schema = $name", name=schema)
        self.tables = sorted(row["table_name"] for row in listed)

    def rows(self, query: str, **parameters: object) -> list[Row]:
        result = self.connection.execute(query, parameters)
        names = [column[0] for column in result.description]
        return [dict(zip(names, row, strict=True)) for row in result.fetchall()]

    def check_feed(self, feed: str | None) -> None:
        feeds = [row["feed"] for row in self.rows("select feed from feed_balance order by feed")]
        if feed is not None and feed not in feeds:
            raise UserError(f"The warehouse has no feed named {feed}. It has: {', '.join(feeds) or 'none'}.")


@contextmanager
def open_warehouse(path: Path) -> Iterator[Reader]:
    """Close it soon: dbt cannot build while any reader has the file open."""
    with database_file(path) as connection:
        found = connection.sql("select schema_name from duckdb_views() where view_name = 'feed_balance'").fetchall()
        if not found:
            raise UserError(f"No build has published anything in {path}. Run `dbt build` first.")
        if len(found) > 1:
            raise UserError(f"{path} holds several projects, in {', '.join(name for (name,) in found)}. Keep one.")
        schema = found[0][0]
        connection.execute("set search_path = ?", [f"{quoted(schema)},{quoted(schema + '_qingxi_store')}"])
        yield Reader(connection, schema)


def database_file(path: Path) -> duckdb.DuckDBPyConnection:
    if not path.exists():
        raise UserError(f"There is no warehouse at {path}. Run `dbt build`, or name one with --database or QINGXI_DB.")
    try:
        return duckdb.connect(path, read_only=True, config=OFFLINE)
    except duckdb.Error as error:
        if is_lock_error(error):
            raise UserError(f"{path} is locked: a build or another program is writing to it. Try later.") from None
        raise UserError(f"{path} cannot be opened as a warehouse: {error}") from None


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft that takes the file's place once it is whole, so that a failure leaves the old one."""
    draft = path.with_name(f".{path.name}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.touch()
        try:
            yield draft
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, duckdb.IOException) as error:
        raise UserError(f"Cannot write {path}: {error}") from None
