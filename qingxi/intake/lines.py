"""The one form in which every format reaches the archive: numbered lines of delimited text."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

MAX_LINE_BYTES = 1_000_000
EXCERPT_CHARACTERS = 1_000
BLANK_CHARACTERS = ' \t\r,;|"\x1a\u3000\ufeff'
CELL_SEPARATOR = "\t"  # between the cells of formats that have no separator of their own


@dataclass
class Unpacked:
    """One table of a file. `batches` fills in `header` where the format names its own columns."""

    batches: Iterator[pa.Table]
    sheet: str | None = None
    separator: str | None = None
    header: list[str] | None = None


def numbered(texts: pa.Array, first_line: int) -> pa.Table:
    lines = np.arange(first_line, first_line + len(texts), dtype=np.int64)
    return pa.table({"line": lines, "text": texts.cast(pa.string()), "fault": pa.nulls(len(texts), pa.string())})


def text_buffers(batch: pa.Table) -> tuple[NDArray[np.int32], NDArray[np.uint8]]:
    """Where each line starts, and the bytes of them all."""
    column = batch["text"]
    texts = column.chunk(0) if column.num_chunks == 1 else column.combine_chunks()
    _, offsets, data = texts.buffers()
    return np.frombuffer(offsets, np.int32, len(texts) + 1, 4 * texts.offset), np.frombuffer(data or b"", np.uint8)


def with_fault(batch: pa.Table, is_faulty: pa.Array, rule: str, text: pa.Array) -> pa.Table:
    return pa.table(
        {
            "line": batch["line"],
            "text": pc.if_else(is_faulty, text, batch["text"]),
            "fault": pc.if_else(is_faulty, rule, batch["fault"]),
        }
    )


def without_lines(table: Unpacked, numbers: NDArray[np.int64] | None) -> Unpacked:
    """`numbers` are in order."""
    if numbers is None:
        return table

    def kept(batch: pa.Table) -> pa.Table:
        lines = batch["line"].to_numpy()
        return batch.filter(numbers.searchsorted(lines, "left") == numbers.searchsorted(lines, "right"))

    return replace(table, batches=filter(len, map(kept, table.batches)))


def without_long_lines(batch: pa.Table) -> pa.Table:
    """Keeps only the start of a line past the limit, which the ledger then shows as rejected."""
    is_long = pc.greater(pc.binary_length(batch["text"]), MAX_LINE_BYTES)
    if not pc.any(is_long).as_py():
        return batch
    return with_fault(batch, is_long, "line_too_long", pc.utf8_slice_codeunits(batch["text"], 0, EXCERPT_CHARACTERS))


def without_blank_lines(batch: pa.Table, separator: str | None) -> pa.Table:
    """Spreadsheets save an empty row as its separators, so those count as blank too."""
    padding = BLANK_CHARACTERS + (separator or "")
    is_padding = np.zeros(256, bool)
    is_padding[list(padding.encode())] = True
    offsets, data = text_buffers(batch)
    # Screening by the first byte and the middle one spares nearly every batch the trim.
    starts, ends = offsets[:-1], offsets[1:]
    if (starts < ends).all() and not (is_padding[data[starts]] & is_padding[data[(starts + ends) // 2]]).any():
        return batch
    return batch.filter(pc.not_equal(pc.utf8_ltrim(batch["text"], padding), ""))
