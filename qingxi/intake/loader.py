"""Archives each feed's new content, and works out which deliveries it replaces."""

import datetime as dt
import json
import time
import zlib
from collections.abc import Callable
from dataclasses import dataclass

import duckdb
import pyarrow as pa

from qingxi.errors import UserError
from qingxi.intake.delivery import HEAD_LINES, Delivery
from qingxi.intake.growth import without_outgrown
from qingxi.intake.holdings import Holdings
from qingxi.intake.lines import Unpacked, without_blank_lines, without_lines, without_long_lines
from qingxi.intake.marks import Marks
from qingxi.intake.sightings import Sightings
from qingxi.intake.sources import Source, sources
from qingxi.intake.warehouse import ArchiveWriter, Warehouse
from qingxi.settings.feed import Feed
from qingxi.settings.plan import Plan

PROGRESS_SECONDS = 5
READ_ERRORS = (
    *(UserError, OSError, EOFError, UnicodeError, zlib.error, pa.ArrowException),
    *(duckdb.ProgrammingError, duckdb.DataError, duckdb.NotSupportedError),
)


def reader_of(feed: Feed) -> str:
    return json.dumps([feed.kind, feed.format, feed.encoding, feed.separator, feed.sheet])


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
        kind = self.plan.kinds[feed.kind]
        if earlier and earlier[0].kind != feed.kind:
            raise UserError(f"Feed {name} holds data of kind {earlier[0].kind}. Give the new feed another name.")
        offered = self.offered(name)
        if not offered and not feed.optional:
            absence = f"Feed {name}: no file matches {', '.join(feed.files)}."
            if not self.sightings.has_seen(name):
                raise UserError(f"{absence} Correct files, or remove the feed.")
            self.report(f"{absence} Its history stays as it is.")
        mode, reader = feed.load or kind.load, reader_of(feed)
        holdings = Holdings(earlier, reader, self.marks.files.get(name, {}), mode, kind.listing)
        identity, appends = holdings.identity, mode == "append"
        present: dict[str, Source] = {}
        fresh = []
        for source in offered:
            sha256, stamp = None, None
            try:
                stamp = source.stamp()
                remembered = self.known_hashes.get((source.name, stamp or ""))
                sha256 = remembered or source.sha256()
                sha256 = holdings.content_hash(source, sha256)
                present[identity(source.name, sha256)] = source
                if holdings.is_new(source.name, sha256):
                    holdings.add(source.name, sha256)
                    lines_cut = self.marks.lines_cut(self.warehouse, name, source, earlier) if appends else None
                    for table in source.unpack():
                        fresh.append(delivery := self.archive(name, source, sha256, without_lines(table, lines_cut)))
                        self.sightings.note_load(delivery, stamp)
                    if source.stamp() != stamp:
                        raise UserError("it changed while it was read. Build again once it is written")
                elif stamp and sha256 != remembered:
                    outcome = "skipped as removed" if sha256 in holdings.removed else "already loaded"
                    self.sightings.note_skip(name, source, stamp, sha256, outcome)
            except READ_ERRORS as error:
                self.sightings.note_skip(name, source, None, sha256, "unreadable")
                raise UserError(f"Feed {name}, {source.name}: {str(error).rstrip('.')}.") from None

        if not appends:
            namesakes = {(old.name, old.sheet): old for old in earlier}
            for new in fresh:
                if old := namesakes.get((new.name, new.sheet)):
                    new.answer_to(old)
        if mode == "snapshot" and offered:
            earlier = [old for old in earlier if identity(old.name, old.sha256) in present]
        read_again = {old.sha256: old for old in earlier if old.reader != reader}
        for new in fresh:
            if old := read_again.get(new.sha256):
                new.succeed(old)
        hashes, names = {new.sha256 for new in fresh}, {new.name for new in fresh}
        earlier = [old for old in earlier if old.reader == reader or old.sha256 not in hashes]
        if mode == "replace":
            offered_names = {source.name for source in offered}
            renamed = {old.file_id for old in earlier if old.name not in offered_names and old.sha256 in hashes}
            return [old for old in earlier if old.name not in names and old.file_id not in renamed] + fresh

        def has_grown(old: Delivery, new: Delivery) -> bool:
            prefix_hashes = present[identity(new.name, new.sha256)].prefix_hashes
            if prefix_hashes and prefix_hashes([old.size]) == [old.sha256] and old.sheet == new.sheet:
                return True
            if prefix_hashes and old.name != new.name and old.line_count <= 2:  # one row's start proves nothing
                return False
            self.writer.flush()  # workbooks, Parquet and tables are rewritten as they grow, so only lines can tell
            return self.warehouse.has_grown(old, new)

        return without_outgrown(earlier, fresh, set(present), has_grown) + fresh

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
            size=source.size,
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
