"""A delivery is one content of one feed: a file, a sheet or the state of a table."""

import datetime as dt
import json
from dataclasses import dataclass, field, fields
from typing import Self

import pyarrow as pa

PARTS_IN_A_BUILD = 10**10  # a file's part is build_id * this + file_id; macros/stores/parts.sql has the same number
HEAD_LINES = 30  # the header is looked for among this many lines that are not blank


@dataclass
class Delivery:
    file_id: int
    feed: str
    kind: str
    domain: str
    name: str
    sheet: str | None
    sha256: str
    size: int  # unzipped, like the hash
    reader: str  # the settings under which the bytes became text
    loaded_at: dt.datetime
    loaded_by_build: int
    is_sample: bool
    earlier_hashes: list[str] = field(default_factory=list)  # of the contents that it replaced
    line_count: int = 0
    head_lines: list[int] = field(default_factory=list)
    head_texts: list[str] = field(default_factory=list)
    own_separator: str | None = None
    own_header: list[str] | None = None
    settings: str = "{}"
    fingerprint: str = ""  # of everything that its cleaning depends on
    part_id: int = 0
    is_due: bool = False
    ranges: list[list[int]] = field(default_factory=list)  # each clean_from and clean_to so far, in seconds
    is_cleaned_whole: bool = False

    @property
    def hashes(self) -> list[str]:
        return [*self.earlier_hashes, self.sha256]

    @property
    def appends(self) -> bool:
        return bool(json.loads(self.settings).get("load") == "append")

    def answer_to(self, earlier: Self) -> None:
        """So that the earlier's corrections find their rows here."""
        self.earlier_hashes = [each for each in dict.fromkeys(earlier.hashes + self.hashes) if each != self.sha256]

    def succeed(self, earlier: Self) -> None:
        """Takes an earlier self's place. Its ranges carry over, or a narrow build would delete its other days."""
        self.answer_to(earlier)
        self.ranges += [each for each in earlier.ranges if each not in self.ranges]


ARROW_TYPES: dict[object, pa.DataType] = {
    int: pa.int64(),
    bool: pa.bool_(),
    str: pa.string(),
    str | None: pa.string(),
    dt.datetime: pa.timestamp("us"),
    list[int]: pa.list_(pa.int64()),
    list[str]: pa.list_(pa.string()),
    list[str] | None: pa.list_(pa.string()),
    list[list[int]]: pa.list_(pa.list_(pa.int64())),
}
SCHEMA = pa.schema({column.name: ARROW_TYPES[column.type] for column in fields(Delivery)})
