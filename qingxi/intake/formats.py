"""Unpacks each format into lines of delimited text."""

import datetime as dt
import json
import re
from collections.abc import Iterator
from pathlib import Path

import duckdb
import pyarrow as pa

from qingxi.errors import UserError
from qingxi.intake.lines import CELL_SEPARATOR, Unpacked, numbered, with_fault, without_blank_lines, without_long_lines
from qingxi.intake.quoted_breaks import with_quoted_breaks
from qingxi.intake.text import text_lines
from qingxi.settings.feed import Feed

FORMAT_OF_SUFFIX = {
    **dict.fromkeys([".jsonl", ".ndjson", ".json"], "jsonl"),
    **dict.fromkeys([".parquet", ".pq"], "parquet"),
    **dict.fromkeys([".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"], "workbook"),
}
ROTATED_ENDING = re.compile(r"(?:[-.][0-9][-_0-9]*)?(?:\.gz)?$")
ROWS_IN_A_BATCH = 122_880
JSON_BLOCK_BYTES = 1 << 23  # each block costs two queries
JSON_LINES_FOR_A_CORE = 4_096  # DuckDB gives each Arrow batch to one thread
MAX_JSON_KEYS = 2_000
# A line with one brace nests nothing, and its keys cost a third of its structure.
JSON_SHAPE = """case when text not like '%{%{%' then try(json_keys(text)) end,
    case when text like '%{%{%' then try(json_structure(text)) end"""
LARGEST_EXACT_FLOAT = 2**53


def joined_sql(cells: str) -> str:
    """SQL that joins a list of texts as a delimited line, quoting only the cells that need it."""
    quoted = """'"' || replace(cell, '"', '""') || '"'"""
    needs_quotes = f"""contains(cell, '"') or contains(cell, '{CELL_SEPARATOR}')"""
    cell = f"case when {needs_quotes} then {quoted} else coalesce(cell, '') end"
    return f"array_to_string(list_transform({cells}, lambda cell: {cell}), '{CELL_SEPARATOR}')"


def text_sql(position: int, type_name: str) -> str:
    column = f"#{position}"
    if type_name in ("float", "double"):  # data frames turn whole numbers, ids too, into floats, and gaps into NaN
        return f"regexp_replace({column}::varchar, '\\.0$|^-?nan$', '')"
    if type_name == "blob":  # Impala and older Hive write text so
        return f"coalesce(try(decode({column})), {column}::varchar)"
    return f"to_json({column})::varchar" if type_name in ("list", "struct", "map") else f"{column}::varchar"


def unpack_relation(rows: duckdb.DuckDBPyRelation) -> Unpacked:
    def batches() -> Iterator[pa.Table]:
        cells = ", ".join(text_sql(position, kind.id) for position, kind in enumerate(rows.types, 1))
        next_line = 1
        for batch in rows.project(joined_sql(f"[{cells}]")).to_arrow_reader(ROWS_IN_A_BATCH):
            yield numbered(batch.column(0), next_line)
            next_line += len(batch)

    return Unpacked(batches(), separator=CELL_SEPARATOR, header=rows.columns)


def leaf_paths(structure: object, path: tuple[str, ...] = ()) -> Iterator[tuple[str, ...]]:
    if not isinstance(structure, dict):
        yield path
        return
    for key, inner in structure.items():
        yield from leaf_paths(inner, (*path, key))


def unpack_json_lines(path: Path, feed: Feed) -> Unpacked:
    """Nested keys become headers such as `user.id`. A key first seen late adds a column at the end."""
    header: list[str] = []
    pointers: dict[tuple[str, ...], str] = {}

    def flattened(engine: duckdb.DuckDBPyConnection, batch: pa.Table) -> pa.Table:
        shares = pa.Table.from_batches(batch.to_batches(JSON_LINES_FOR_A_CORE))
        lines = engine.from_arrow(shares).project("line, case when starts_with(ltrim(text), '{') then text end as text")
        shapes = lines.project(f"{JSON_SHAPE}, line").aggregate("#1, #2, min(line)", "#1, #2")
        for flat_keys, structure, _ in shapes.order("#3").fetchall():
            for keys in leaf_paths(json.loads(structure) if structure else dict.fromkeys(flat_keys or [])):
                if keys not in pointers:
                    pointers[keys] = "".join("/" + key.replace("~", "~0").replace("/", "~1") for key in keys)
                    header.append(".".join(keys))
        if len(header) > MAX_JSON_KEYS:
            raise UserError(f"it has more than {MAX_JSON_KEYS:,} different keys")
        if not header:
            raise UserError("it is not JSON Lines. Save one JSON object on each line")
        paths = duckdb.ConstantExpression(list(pointers.values()))
        cells = lines.project(f"try(json_extract_string(text, {paths})) as cells")
        texts = cells.project(joined_sql("cells")).to_arrow_table().column(0)
        return with_fault(batch.set_column(1, "text", texts), texts.is_null(), "line_unsplittable", batch["text"])

    def batches() -> Iterator[pa.Table]:
        with duckdb.connect() as engine:
            for batch in text_lines(path, feed.encoding, JSON_BLOCK_BYTES):
                if batch := without_blank_lines(batch, None):
                    marked = without_long_lines(batch)
                    flat = flattened(engine, marked)
                    yield with_fault(flat, marked["fault"].is_valid(), "line_too_long", marked["text"])

    return Unpacked(batches(), separator=CELL_SEPARATOR, header=header)


def cell_text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer() and abs(cell) < LARGEST_EXACT_FLOAT:
        return str(int(cell))
    if isinstance(cell, dt.timedelta):
        minutes, seconds = divmod(abs(round(cell.total_seconds())), 60)
        return f"{'-' if cell.days < 0 else ''}{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
    return str(cell)


def joined_cells(rows: list[list[str]]) -> pa.Table:
    table = pa.table({"cells": pa.array(rows, pa.list_(pa.string()))})
    with duckdb.connect() as engine:
        return numbered(engine.from_arrow(table).project(joined_sql("cells")).to_arrow_table().column(0), 1)


def unpack_workbook(path: Path, feed: Feed) -> Iterator[Unpacked]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        with CalamineWorkbook.from_path(path) as workbook:
            for sheet in feed.sheet or workbook.sheet_names:
                if sheet not in workbook.sheet_names:
                    raise UserError(f"it has no sheet {sheet}. Set sheet to one of {', '.join(workbook.sheet_names)}")
                rows = workbook.get_sheet_by_name(sheet).to_python(skip_empty_area=False)
                lines = joined_cells([[cell_text(cell) for cell in row] for row in rows])
                yield Unpacked(iter([lines]), sheet=sheet, separator=CELL_SEPARATOR)
    except CalamineError as error:
        raise UserError(f"it is not a readable workbook ({error}). If it is text, set format: text") from None


def has_int96_times(path: Path) -> bool:
    import pyarrow.parquet

    return any(column.physical_type == "INT96" for column in pyarrow.parquet.read_metadata(path).schema)


def unpack_parquet(path: Path, feed: Feed) -> Iterator[Unpacked]:
    import pyarrow.dataset  # takes the path literally, where DuckDB would read `[` or `*` as a pattern

    if not feed.timezone and has_int96_times(path):
        raise UserError("its INT96 times name no zone. Set timezone on the feed: UTC if Spark or Hive wrote them")
    with duckdb.connect() as engine:
        yield unpack_relation(engine.from_arrow(pyarrow.dataset.dataset(path, format="parquet")))


def format_of(name: str, feed: Feed) -> str:
    suffix = Path(ROTATED_ENDING.sub("", name.lower())).suffix
    return feed.format or FORMAT_OF_SUFFIX.get(suffix, "text")


def unpack(path: Path, feed: Feed) -> Iterator[Unpacked]:
    match format_of(path.name, feed):
        case "workbook":
            yield from unpack_workbook(path, feed)
        case "parquet":
            yield from unpack_parquet(path, feed)
        case "jsonl":
            yield unpack_json_lines(path, feed)
        case _:
            yield Unpacked(with_quoted_breaks(text_lines(path, feed.encoding), feed.separator))
