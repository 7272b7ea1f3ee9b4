"""Writes a DuckDB relation in the format that the file's suffix names."""

import codecs
import re
from pathlib import Path

import duckdb
import pyarrow.csv
import pyarrow.parquet

from qingxi.errors import UserError
from qingxi.export.workbook import write_workbook
from qingxi.reading import quoted, replacing

FORMATS = ("csv", "parquet", "xlsx")
ANNEX_A = {"date": "%Y%m%d", "time": "%H%M%S", "timestamp": "%Y%m%d%H%M%S"}

FORMULA = r"^[\t\r\n]|^[\s　]*[-=+@－＝＋＠]"
SHORT_NUMBER = r"0|-?[1-9][0-9]{0,10}|-?(0|[1-9][0-9]{0,7})\.[0-9]{0,6}[1-9]"
NUMBER_OR_DATE = r"[(.$¥ ]*[0-9][-0-9.,/:Ee+%) 年月日]*"


def write_table(rows: duckdb.DuckDBPyRelation, path: Path, *, annex_a: bool = False, plain: bool = False) -> int:
    """Returns the number of rows. `annex_a` writes times as digits; `plain` leaves the text of a CSV file as it is."""
    suffix = path.suffix.lower().lstrip(".")
    if suffix not in FORMATS:
        raise UserError(f"Cannot tell the format of {path}: end its name in .csv, .parquet or .xlsx.")
    with replacing(path) as draft:
        if suffix == "parquet":
            rows.write_parquet(str(draft), compression="zstd", use_tmp_file=False)
            return int(pyarrow.parquet.read_metadata(draft).num_rows)
        columns = zip(rows.columns, rows.types, strict=True)
        cells = rows.project(
            ", ".join(f"{as_cell(name, kind.id, annex_a)} as {quoted(name)}" for name, kind in columns)
        )
        return write_workbook(cells, draft) if suffix == "xlsx" else write_csv(cells, draft, plain)


def as_cell(name: str, kind: str, annex_a: bool) -> str:
    column = quoted(name)
    if annex_a and kind in ANNEX_A:
        moment = f"date '2000-01-01' + {column}" if kind == "time" else column
        return f"strftime({moment}, '{ANNEX_A[kind]}')"
    if kind == "list":
        return f"array_to_string({column}, ', ')"
    if kind in ("struct", "map"):
        return f"to_json({column})::varchar"
    if kind in ("timestamp with time zone", "interval", "uuid", "blob", "enum"):
        return f"{column}::varchar"
    return column


def kept_as_text(text: str) -> str:
    """A CSV file has no types, so Excel would run `=1+1`, drop the zero of `010` and round a long id."""
    return f"""case
        when regexp_full_match({text}, '{SHORT_NUMBER}') then {text}
        when regexp_matches({text}, '{FORMULA}') then '''' || {text}
        when regexp_full_match({text}, '{NUMBER_OR_DATE}') then {text} || chr(9)
        else {text}
    end"""


def write_csv(rows: duckdb.DuckDBPyRelation, path: Path, plain: bool) -> int:
    cells = []
    for name, kind in zip(rows.columns, rows.types, strict=True):
        column = quoted(name)
        cell = kept_as_text(column) if kind.id == "varchar" and not plain else f"{column}::varchar"
        header = "'" + name if re.search(FORMULA, name) and not plain else name
        cells.append(f"{cell} as {quoted(header)}")
    batches = rows.project(", ".join(cells)).to_arrow_reader(100_000)
    count = 0
    with path.open("wb") as file:
        if not plain:
            file.write(codecs.BOM_UTF8)  # without it, Excel reads the file in the system's code page
        with pyarrow.csv.CSVWriter(file, batches.schema) as writer:
            for batch in batches:
                writer.write_batch(batch)
                count += batch.num_rows
    return count
