"""What keeps removed data out of later builds."""

import json
from dataclasses import dataclass, field
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from qingxi.intake.delivery import Delivery
from qingxi.intake.sources import Source
from qingxi.intake.warehouse import Warehouse


class Cut(NamedTuple):
    """A log as it was when old days were taken out of it."""

    size: int
    header_line: int
    last_line: int


@dataclass
class Marks:
    """By feed."""

    files: dict[str, dict[str, str]] = field(default_factory=dict)  # hash to name
    first_days: dict[str, str] = field(default_factory=dict)
    cuts: dict[str, dict[str, Cut]] = field(default_factory=dict)  # by hash
    hash_sets: dict[str, list[str]] = field(default_factory=dict)  # in removed_lines
    has_removed_user_data: bool = False

    def __post_init__(self) -> None:
        self.cuts = {feed: {sha256: Cut(*cut) for sha256, cut in cuts.items()} for feed, cuts in self.cuts.items()}

    @classmethod
    def in_force(cls, warehouse: Warehouse) -> Self:
        table = f"{warehouse.schema}.removals"
        warehouse.connection.execute(
            f"create table if not exists {table} (build_id bigint, request varchar, marks varchar)"
        )
        if warehouse.stores is None:
            return cls()
        is_published = f"build_id in (select build_id from {warehouse.stores}.commits)"
        return cls(
            **json.loads(warehouse.value(f"select max_by(marks, build_id) from {table} where {is_published}") or "{}")
        )

    def forget(self, feed: str) -> None:
        for by_feed in (self.files, self.first_days, self.cuts, self.hash_sets):
            by_feed.pop(feed, None)

    def lines_cut(
        self, warehouse: Warehouse, feed: str, source: Source, earlier: list[Delivery]
    ) -> NDArray[np.int64] | None:
        """If the source begins with a file that lost old days, the numbers of the lines that went, in order."""
        cuts = self.cuts.get(feed)
        if not cuts or not source.prefix_hashes:
            return None
        found = cuts.keys() & source.prefix_hashes([cut.size for cut in cuts.values()])
        if not found:
            return None
        longest = max(found, key=lambda each: cuts[each].last_line)
        holders = [old.file_id for old in earlier if longest in old.hashes]
        if not holders and longest not in self.files.get(feed, {}):  # nothing says which lines were kept
            return None
        query = f"select line from {warehouse.schema}.archive where file_id in (select unnest(?::bigint[]))"
        kept = warehouse.connection.execute(query, [holders]).fetchnumpy()["line"]
        return np.setdiff1d(np.arange(cuts[longest].header_line, cuts[longest].last_line, dtype=np.int64) + 1, kept)
