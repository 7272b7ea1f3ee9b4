"""One sheet of typed cells, in which text is never a formula, a link or a number."""

import math
from datetime import date, datetime, time
from decimal import Decimal
from pathlib import Path
from typing import Any

import duckdb
import xlsxwriter
from xlsxwriter.exceptions import FileCreateError

from qingxi.errors import UserError

SHEET_ROWS = 1_048_575  # Excel's limit, less the header
CELL_CHARACTERS = 32_767
EXACT_DIGITS = 15
NUMBER_FORMATS = {str: "@", int: "0", date: "yyyy-mm-dd", time: "hh:mm:ss", datetime: "yyyy-mm-dd hh:mm:ss"}


def write_workbook(rows: duckdb.DuckDBPyRelation, path: Path) -> int:
    count = int(rows.limit(SHEET_ROWS + 1).count("*").fetchall()[0][0])
    if count > SHEET_ROWS:
        raise UserError(f"A sheet holds {SHEET_ROWS:,} rows, and there are more. Use .csv or .parquet.")
    try:
        with xlsxwriter.Workbook(path, {"constant_memory": True, "use_zip64": True}) as workbook:
            sheet = Sheet(workbook, rows.columns, [kind.id for kind in rows.types])
            for batch in rows.to_arrow_reader(10_000):
                for row in zip(*(column.to_pylist() for column in batch.columns), strict=True):
                    sheet.append(row)
    except FileCreateError as error:
        raise OSError(error) from None
    return count


def fits_a_cell(value: object) -> bool:
    """Whether Excel can hold the value in its own type. It has 15 digits, and no dates before March 1900."""
    if isinstance(value, date):
        return (value.year, value.month) >= (1900, 3)
    if isinstance(value, int | Decimal):
        whole, _, fraction = f"{Decimal(value):f}".partition(".")
        return len((whole + fraction.rstrip("0")).lstrip("-0")) <= EXACT_DIGITS
    return isinstance(value, time) or isinstance(value, float) and math.isfinite(value)


class Sheet:
    def __init__(self, workbook: Any, names: list[str], kinds: list[str]) -> None:
        self.sheet, self.names, self.row = workbook.add_worksheet(), names, 0
        self.formats = {kind: workbook.add_format({"num_format": code}) for kind, code in NUMBER_FORMATS.items()}
        header = workbook.add_format({"num_format": "@", "bold": True, "bg_color": "#E8EDF2"})
        for column, (name, kind) in enumerate(zip(names, kinds, strict=True)):
            # The column's format keeps what people type into its empty cells as text too.
            width = 22 if kind in ("varchar", "timestamp") else max(12, len(name) + 2)
            self.sheet.set_column(column, column, width, self.formats[str] if kind == "varchar" else None)
            self.write_text(column, name, header)
        self.sheet.freeze_panes(1, 0)

    def append(self, values: tuple[Any, ...]) -> None:
        self.row += 1
        for column, value in enumerate(values):
            if fits_a_cell(value):
                self.sheet.write(self.row, column, value, self.formats.get(type(value)))
            elif value is not None:
                self.write_text(column, str(value), self.formats[str])

    def write_text(self, column: int, text: str, style: Any) -> None:
        if len(text) > CELL_CHARACTERS:
            raise UserError(
                f"Row {self.row:,} has {len(text):,} characters in {self.names[column]}, and a cell holds "
                f"{CELL_CHARACTERS:,}. Use .csv or .parquet."
            )
        if text.startswith("<r>"):
            # XlsxWriter takes such a string for its own markup, and would write it unescaped.
            self.sheet.write_rich_string(self.row, column, "<", "r", text[2:], style)
        else:
            self.sheet.write_string(self.row, column, text, style)
