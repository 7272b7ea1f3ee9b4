"""Rejoins the lines of a row whose quoted field holds a line break. A stray quote joins nothing."""

import re
from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from qingxi.intake.lines import text_buffers

USUAL_SEPARATORS = [",", "\t", ";", "|", "，"]
MAX_LINES_IN_A_ROW = 1_000
LINES_SAMPLED = 50
QUOTED_FIELD = ' *"(?:[^"]|"")*+" *'


def separators_outside_quotes(text: str, separator: str) -> int | None:
    """None unless each quote that opens a field also closes it."""
    mark = re.escape(separator)
    bare = re.sub(rf"(?:^|(?<={mark})){QUOTED_FIELD}(?={mark}|\Z)", "", text)
    return None if "\n" in bare or re.search(rf'(?:^|{mark}) *"', bare) else bare.count(separator)


def row_shape(sample: list[str], separators: list[str]) -> tuple[str, int]:
    """The separator, and how many of them a full line usually has."""
    edge = "|".join(map(re.escape, [*separators, "\n"]))
    # Quoted fields go first, or the commas in their later lines would pass for separators.
    rows = re.sub(rf"(^|{edge}){QUOTED_FIELD}(?={edge}|\Z)", r"\1", "\n".join(sample)).split("\n")
    counts = {mark: [separators_outside_quotes(text, mark) or 0 for text in rows] for mark in separators}
    widths = {
        mark: max((n for n in found if 2 * n >= max(found)), key=lambda n: (found.count(n), n))
        for mark, found in counts.items()
    }
    separator = max(separators, key=lambda mark: widths[mark] * counts[mark].count(widths[mark]))
    return separator, widths[separator]


def is_one_row(lines: list[str], separator: str, width: int) -> bool:
    stand_alone = lines[0].count(separator) >= width and lines[-1].count(separator) >= width
    row = "\n".join(lines)
    found = separators_outside_quotes(row, separator)
    # Some programs end each row with a separator that the header lacks.
    return not stand_alone and found is not None and found >= width and row.endswith(separator * (found - width))


def rejoined(batch: pa.Table, separator: str, width: int) -> tuple[pa.Table, pa.Table]:
    """The finished rows, and the last lines, if they may open a row that the next batch closes."""
    texts = batch["text"].combine_chunks()
    odd = np.flatnonzero(pc.count_substring(texts, '"').to_numpy() % 2).tolist()
    if not odd:
        return batch, batch.slice(0, 0)
    is_kept, is_joined, rows = np.ones(len(texts), bool), np.zeros(len(texts), bool), []
    for first, last in zip(odd, odd[1:], strict=False):
        if is_kept[first] and last - first < MAX_LINES_IN_A_ROW:
            lines = texts[first : last + 1].to_pylist()
            if is_one_row(lines, separator, width):
                is_joined[first], is_kept[first + 1 : last + 1] = True, False
                rows.append("\n".join(lines))
    is_open = is_kept[odd[-1]] and len(texts) - odd[-1] < MAX_LINES_IN_A_ROW
    cut = odd[-1] if is_open else len(texts)
    batch = batch.set_column(1, "text", pc.replace_with_mask(texts, is_joined, pa.array(rows, pa.string())))
    return batch.slice(0, cut).filter(is_kept[:cut]), batch.slice(cut)


def has_quotes(batch: pa.Table) -> bool:
    return bool((text_buffers(batch)[1] == ord('"')).any())


def with_quoted_breaks(batches: Iterator[pa.Table], separator: str | None) -> Iterator[pa.Table]:
    sample, shape, held = None, None, None
    for batch in batches:
        sample = sample or [text[:10_000] for text in batch["text"][:LINES_SAMPLED].to_pylist()]
        if held:
            batch = pa.concat_tables([held, batch])
        if has_quotes(batch):
            shape = shape or row_shape(sample, [separator] if separator else USUAL_SEPARATORS)
            batch, held = rejoined(batch, *shape)
        yield batch
    if held:
        yield held
