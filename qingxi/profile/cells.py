"""Reads a file's first table as cells, through the same unpacking as intake."""

import csv
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from qingxi.errors import UserError
from qingxi.intake.formats import unpack
from qingxi.intake.lines import MAX_LINE_BYTES, Unpacked
from qingxi.settings.feed import Feed

SEPARATORS = [",", "\t", ";", "|", "，"]
HEAD_LINES = 30


@dataclass(frozen=True)
class Cells:
    sheet: str | None
    header: list[str]
    rows: list[list[str]]
    is_whole: bool


def split(line: str, separator: str) -> list[str]:
    if '"' not in line or len(separator) > 1:
        return line.split(separator)
    try:
        return next(csv.reader([line], delimiter=separator))
    except csv.Error:
        return [line]


def filled(cells: list[str]) -> int:
    return sum(1 for cell in cells if cell.strip())


def lines_of(table: Unpacked) -> Iterator[str]:
    for batch in table.batches:
        readable = batch["text"].filter(batch["fault"].is_null())
        yield from (line for line in readable.to_pylist() if line and line.strip(' \t,;|"'))


def read_cells(path: Path, feed: Feed, most_rows: int) -> Cells:
    csv.field_size_limit(MAX_LINE_BYTES)
    for table in unpack(path, feed):
        lines = lines_of(table)
        head = list(islice(lines, HEAD_LINES))
        if not head:
            continue
        separator = (
            table.separator
            or feed.separator
            or max(SEPARATORS, key=lambda mark: sorted(len(split(line, mark)) for line in head)[len(head) // 2])
        )
        rows = (split(line, separator) for line in chain(head, lines))
        header = table.header
        if header is None:  # a title fills few cells
            widest = max(filled(split(line, separator)) for line in head)
            header = next((row for row in rows if filled(row) > widest / 2), [])
            rows = (row for row in rows if row != header)
        return Cells(table.sheet, header, list(islice(rows, most_rows)), is_whole=next(rows, None) is None)
    raise UserError("it has no rows")
