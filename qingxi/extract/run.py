"""One extraction: in full the first time, and from the mark after that."""

import base64
import hashlib
import json
import math
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, time
from decimal import Decimal
from pathlib import Path
from typing import Any

from qingxi.extract import ExtractionError
from qingxi.extract.landing import Landing
from qingxi.extract.readers import Row, service_rows, table_rows
from qingxi.extract.settings import Database, Service


def _as_text(value: Any) -> str:
    """Values that JSON has no type for. Decimals keep every digit, and times their offset."""
    return base64.b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


def _as_written(value: Any) -> str:
    """Python spells the decimal 0.00000000 as 0E-8, which is no amount. Digests in journals hold that spelling."""
    return f"{value:f}" if isinstance(value, Decimal) else _as_text(value)


_line = json.JSONEncoder(ensure_ascii=False, default=_as_written).encode
_canonical = json.JSONEncoder(sort_keys=True, default=_as_text).encode


def _digest(row: Row) -> bytes:
    """Leaves out empty fields, so that a column added to the source does not make old rows look new."""
    filled = {name: value for name, value in row.items() if value is not None}
    return hashlib.sha256(_canonical(filled).encode()).digest()


def _position(value: Any, text_format: str | None) -> tuple[float, bool]:
    """A cursor value as a number (seconds, for a time), and whether it lies in the future."""
    try:
        if isinstance(value, str) and text_format:
            value = datetime.strptime(value, text_format)
        if not isinstance(value, date):
            with suppress(ValueError):
                if math.isfinite(number := float(value)):
                    return number, False
            value = datetime.fromisoformat(value)
    except TypeError, ValueError:
        raise ExtractionError(f"the cursor value {value!r} is no number or ISO time: set cursor_format") from None
    moment = value if isinstance(value, datetime) else datetime.combine(value, time())
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp(), moment > datetime.now(moment.tzinfo)


def _land_new_rows(source: Database | Service, cursor: str, rows: Iterator[Row], landing: Landing) -> None:
    # A table is read in cursor order from one snapshot, so its mark can move with each batch and equal rows are
    # real copies. Pages come in any order and may shift while they are read.
    is_table = isinstance(source, Database)
    start = -math.inf if landing.mark is None else _position(landing.mark, source.cursor_format)[0]
    newest = previous = -math.inf
    has_cursor = has_rows = False
    lines: list[str] = []
    for row in rows:
        value, position = row.get(cursor), None
        has_rows, has_cursor = True, has_cursor or cursor in row
        if value not in (None, "", "infinity", "-infinity"):
            position, is_future = _position(value, source.cursor_format)
            if is_table and position < previous:
                raise ExtractionError(f"{cursor} is text that does not sort in order, at {value!r}: cast it in a view")
            previous = position
            if position < start:
                continue
            if not is_future:  # a wrong clock must not carry the mark past rows that are still to come
                newest = max(newest, position)
        if landing.is_new(_digest(row), position, value, copies_count=is_table):
            lines.append(_line(row))
        if len(lines) == source.batch_rows:
            if is_table:
                landing.advance(newest - source.lookback)
            landing.land(lines)
            lines = []
    if has_rows and not has_cursor:
        raise ExtractionError(f"no row has the cursor field {cursor}")
    landing.advance(newest - source.lookback)
    landing.land(lines)


def extract(source: Database | Service, folder: Path, operator: str) -> int:
    """Returns the number of rows landed. Success, refusal and failure all go into the log."""
    landing = Landing(folder, source.origin, source.cursor, operator)
    if source.role != "front":
        message = f"a {source.role} database may not be read directly (clause 6.2 a): extract from its front database"
        landing.finish("refused", message)
        raise ExtractionError(message)
    try:
        landing.check_same_source()
        rows = table_rows(source, landing.mark) if isinstance(source, Database) else service_rows(source, landing.mark)
        if source.cursor:
            _land_new_rows(source, source.cursor, rows, landing)
        else:
            landing.land(map(_line, rows), "snapshot.jsonl")
    except Exception as error:  # each driver has its own errors, and any of them may quote the secret
        message = source.without_secret(str(getattr(error, "orig", None) or error)).strip()
        landing.finish("failed", message)
        raise ExtractionError(message) from None
    landing.finish("complete")
    return landing.row_count
