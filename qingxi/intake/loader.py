"""Archives each feed's new content."""

import datetime as dt
import time
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import duckdb
import pyarrow as pa

from qingxi.errors import UserError
from qingxi.intake.delivery import HEAD_LINES, Delivery
from qingxi.intake.holdings import Holdings, reader_of
from qingxi.intake.lines import Unpacked, without_blank_lines, without_lines, without_long_lines
from qingxi.intake.marks import Marks
from qingxi.intake.removed_lines import without_hashed_lines
from qingxi.intake.sightings import Sightings
from qingxi.intake.sources import Source, sources
from qingxi.intake.succession import staying
from qingxi.intake.warehouse import ArchiveWriter, Warehouse
from qingxi.settings.plan import Plan

PROGRESS_SECONDS = 5
READ_ERRORS = (
    *(UserError, OSError, EOFError, UnicodeError, zlib.error, pa.ArrowException),
    *(duckdb.ProgrammingError, duckdb.DataError, duckdb.NotSupportedError),
)


@dataclass
class Loader:
    warehouse: Warehouse
    plan: Plan
    sightings: Sightings
    marks: Marks
    now: dt.datetime
    report: Callable[[str], None]

    def __post_init__(self) -> None:
        self.writer = self.new_writer()
        self.known_hashes = self.warehouse.known_hashes()
        self.lines_read, self.reported_at = 0, time.monotonic()

    def new_writer(self) -> ArchiveWriter:
        return ArchiveWriter(self.warehouse)

    def offered(self, name: str) -> list[Source]:
        feed = self.plan.feeds[name]
        return sources(feed, self.plan.kinds[feed.kind], self.warehouse.connection)

    def load(self, name: str, earlier: list[Delivery]) -> list[Delivery]:
        """The feed's deliveries in force after this build."""
        feed = self.plan.feeds[name]
        if earlier and earlier[0].kind != feed.kind:
            raise UserError(f"Feed {name} holds data of kind {earlier[0].kind}. Give the new feed another name.")
        offered = self.offered(name)
        if not offered and not feed.optional:
            absence = f"Feed {name}: no file matches {', '.join(feed.files)}."
            if not self.sightings.has_seen(name):
                raise UserError(f"{absence} Correct files, or remove the feed.")
            self.report(f"{absence} Its history stays as it is.")
        holdings = Holdings(feed, self.plan.kinds[feed.kind], earlier, self.marks.files.get(name, {}))
        fresh = [delivery for source in offered for delivery in self.take(name, source, holdings)]
        return staying(holdings, fresh, self.holds_every_line) + fresh

    def take(self, name: str, source: Source, holdings: Holdings) -> list[Delivery]:
        """The source's tables, if its content is new."""
        sha256, fresh = None, []
        try:
            stamp = source.stamp()
            remembered = self.known_hashes.get((source.name, stamp or ""))
            sha256 = holdings.content_hash(source, remembered or source.sha256())
            if holdings.admit(source, sha256):
                for table in self.tables(name, source, holdings):
                    fresh.append(delivery := self.archive(name, source, sha256, table))
                    self.sightings.note_load(delivery, source, stamp)
                if source.stamp() != stamp:
                    raise UserError("it changed while it was read. Build again once it is written")
            elif stamp and sha256 != remembered:
                outcome = "skipped as removed" if sha256 in holdings.removed else "already loaded"
                self.sightings.note_skip(name, source, stamp, sha256, outcome)
        except READ_ERRORS as error:
            self.sightings.note_skip(name, source, None, sha256, "unreadable")
            raise UserError(f"Feed {name}, {source.name}: {str(error).rstrip('.')}.") from None
        return fresh

    def tables(self, name: str, source: Source, holdings: Holdings) -> Iterator[Unpacked]:
        """Without the lines that a removal took out."""
        appends = holdings.mode == "append"
        lines_cut = self.marks.lines_cut(self.warehouse, name, source, holdings.earlier) if appends else None
        for table in source.unpack():
            yield without_hashed_lines(without_lines(table, lines_cut), self.warehouse, self.marks.hash_sets.get(name))

    def holds_every_line(self, old: Delivery, new: Delivery) -> bool:
        self.writer.flush()
        return self.warehouse.has_grown(old, new)

    def archive(self, name: str, source: Source, sha256: str, table: Unpacked) -> Delivery:
        feed = self.plan.feeds[name]
        delivery = Delivery(
            file_id=self.sightings.new_file_id(),
            feed=name,
            kind=feed.kind,
            domain=self.plan.kinds[feed.kind].domain,
            name=source.name,
            sheet=table.sheet,
            sha256=sha256,
            size=source.content_size() if source.content_size else source.size,
            reader=reader_of(feed),
            loaded_at=self.now,
            loaded_by_build=self.sightings.build_id,
            is_sample=self.plan.uses_samples,
            own_separator=table.separator,
        )
        for batch in table.batches:
            if table.header is None:
                batch = without_blank_lines(batch, feed.separator)
            batch = without_long_lines(batch)
            head = batch.slice(0, HEAD_LINES - len(delivery.head_lines))
            delivery.head_lines += head["line"].to_pylist()
            delivery.head_texts += head["text"].to_pylist()
            delivery.line_count += len(batch)
            self.writer.add(delivery.file_id, batch)
            self.count(len(batch), source)
        delivery.own_header = table.header
        return delivery

    def count(self, lines: int, source: Source) -> None:
        self.lines_read += lines
        if time.monotonic() - self.reported_at > PROGRESS_SECONDS:
            self.reported_at = time.monotonic()
            self.report(f"Read {self.lines_read:,} lines so far; now at {source.name}")
