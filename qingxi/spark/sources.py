"""Has Spark list and hash what a feed offers. Each source comes with the query that reads it."""

import glob
import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dbt_common.exceptions import DbtRuntimeError

from qingxi.errors import UserError
from qingxi.intake.formats import format_of
from qingxi.intake.lines import CELL_SEPARATOR, Unpacked
from qingxi.intake.sources import Source, shown_name
from qingxi.settings.feed import Feed
from qingxi.spark.session import Session, listed, literal, quoted

MAX_FILE_BYTES = 2**30  # one task holds a whole file while it hashes it


@dataclass
class Unread(Unpacked):
    """Stands for lines that stay on the executors. `pattern` and `uri` find a file; `query` reads a table."""

    format: str = "text"
    pattern: str = ""
    uri: str = ""
    stamp: str = ""
    query: str = ""


def joined_sql(cells: list[str]) -> str:
    """As `qingxi.intake.formats.joined_sql`."""
    mark = literal(CELL_SEPARATOR)
    needs_quotes, in_quotes = f"""contains(cell, '"') or contains(cell, {mark})""", """replace(cell, '"', '""')"""
    cell = f"""if({needs_quotes}, '"' || {in_quotes} || '"', cell)"""
    return f"array_join(transform(array({', '.join(cells)}), cell -> {cell}), {mark}, '')"


def text_sql(column: str, kind: str) -> str:
    if kind in ("float", "double"):  # data frames turn whole numbers, ids too, into floats
        return f"if({column} = cast({column} as bigint), string(cast({column} as bigint)), string({column}))"
    return f"to_json({column})" if kind.endswith(">") else f"string({column})"


def table_source(session: Session, name: str) -> Source:
    table = ".".join(quoted(part.strip("`")) for part in name.split("."))
    try:
        columns = session.columns(table)
    except DbtRuntimeError as error:
        if "TABLE_OR_VIEW_NOT_FOUND" not in str(error):
            raise
        raise UserError(f"Spark has no table {name}. Write it as schema.name") from None
    query = (
        f"select {joined_sql([text_sql(quoted(each), kind) for each, kind in columns.items()])} as text from {table}"
    )

    def sha256() -> str:
        # Sums do not depend on the order of rows, which a table does not keep.
        halves = [f"sum(cast(conv(substr(digest, {start}, 16), 16, 10) as decimal(28)))" for start in (1, 17)]
        sums = session.value(
            f"select concat_ws(' ', {', '.join(halves)}) from (select md5(text) as digest from ({query}))"
        )
        return hashlib.sha256(repr([list(columns), sums]).encode()).hexdigest()

    unread = Unread(iter([]), separator=CELL_SEPARATOR, header=list(columns), format="table", query=query)
    return Source(name, 0, lambda: None, sha256, lambda: iter([unread]))


def files_sql(pattern: str, reader: str) -> str:
    """A pattern without a scheme, such as hdfs://, names local files. A folder stands for the files in it."""
    if "**" in pattern:
        raise UserError(f"Spark does not read ** in {pattern}. Name the folder instead")
    path = pattern if re.match(r"\w+:/", pattern) else f"file:{Path(pattern).expanduser().absolute()}"
    return f"{reader}.{quoted(path)} with (recursiveFileLookup {not glob.has_magic(path)}, lineSep '\\n')"


def listing(session: Session, pattern: str) -> list[dict[str, Any]]:
    columns = (
        "path, _metadata.file_path as uri, length as size, length || ':' || unix_micros(modificationTime) as stamp"
    )
    try:
        files = session.rows(f"select {columns} from {files_sql(pattern, 'binaryFile')}")
    except DbtRuntimeError as error:
        if "PATH_NOT_FOUND" not in str(error):
            raise
        return []
    for file in files:
        is_local = file["path"].startswith("file:")
        file["name"] = shown_name(Path(file["path"].removeprefix("file:"))) if is_local else file["path"]
        file["pattern"] = pattern
    return [file for file in files if not Path(file["name"]).name.startswith("~$")]


def file_source(file: dict[str, Any], feed: Feed) -> Source:
    def unpack() -> Iterator[Unpacked]:
        form = format_of(file["name"], feed)
        if form == "workbook":
            raise UserError("spreadsheets are read only on DuckDB. Save it as CSV")
        if form == "parquet":
            raise UserError("on Spark, Parquet is read as a table. Create one over the files, and set table")
        separator = CELL_SEPARATOR if form == "jsonl" else None
        yield Unread(iter([]), None, separator, None, form, file["pattern"], file["uri"], file["stamp"])

    return Source(file["name"], file["size"], lambda: file["stamp"], lambda: file["sha256"], unpack)


def sources(session: Session, feed: Feed, known_hashes: dict[tuple[str, str], str]) -> list[Source]:
    if feed.table:
        return [table_source(session, feed.table)]
    files = {file["uri"]: file for pattern in feed.files for file in listing(session, pattern)}
    unknown: dict[str, list[str]] = {}
    for uri, file in files.items():
        if file["size"] > MAX_FILE_BYTES:
            raise UserError(f"{file['name']} is over 1 GiB, the most for one file on Spark. Split it, or set table")
        if (file["name"], file["stamp"]) not in known_hashes:
            unknown.setdefault(file["pattern"], []).append(uri)
    for pattern, uris in unknown.items():
        hashes = (
            f"select _metadata.file_path as uri, sha2(content, 256) as sha256 from {files_sql(pattern, 'binaryFile')}"
        )
        for row in session.rows(f"{hashes} where _metadata.file_path in ({listed(uris)})"):
            files[row["uri"]] |= row
    return [file_source(file, feed) for file in sorted(files.values(), key=lambda file: Path(file["name"]))]
