"""Gathers a build's rows for the journal of files, which `file_log` shows."""

from qingxi.intake.delivery import Delivery
from qingxi.intake.sources import Source
from qingxi.intake.warehouse import Warehouse

COLUMNS = ["feed", "name", "size", "stamp", "sha256", "outcome", "file_id", "line_count"]


class Sightings:
    def __init__(self, warehouse: Warehouse, build_id: int) -> None:
        self.warehouse, self.build_id = warehouse, build_id
        self.last_file_id = warehouse.next_id("file_id", "sightings") - 1
        self.rows: list[dict[str, object]] = []

    def new_file_id(self) -> int:
        self.last_file_id += 1
        return self.last_file_id

    def has_seen(self, feed: str) -> bool:
        return bool(
            self.warehouse.value(f"select count(*) from {self.warehouse.schema}.sightings where feed = ?", feed)
        )

    def note(self, *values: object) -> None:
        self.rows.append(dict(zip(COLUMNS, values, strict=True), build_id=self.build_id))

    def note_load(self, new: Delivery, source: Source, stamp: str | None) -> None:
        self.note(new.feed, new.name, source.size, stamp, new.sha256, "loaded", new.file_id, new.line_count)

    def note_skip(self, feed: str, source: Source, stamp: str | None, sha256: str | None, outcome: str) -> None:
        self.note(feed, source.name, source.size, stamp, sha256, outcome, None, None)

    def note_change(self, changed: Delivery, outcome: str) -> None:
        self.note(changed.feed, changed.name, changed.size, None, changed.sha256, outcome, changed.file_id, None)

    def save(self) -> None:
        self.warehouse.append("sightings", self.rows)
