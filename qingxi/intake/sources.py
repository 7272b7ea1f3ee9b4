"""Finds what a feed offers now: its files, or its table."""

import datetime as dt
import glob
import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import duckdb

from qingxi.errors import UserError
from qingxi.intake.formats import joined_cells, unpack, unpack_relation
from qingxi.intake.lines import CELL_SEPARATOR, Unpacked
from qingxi.intake.text import is_zipped, unzipped
from qingxi.settings.feed import Feed
from qingxi.settings.plan import Kind


@dataclass(frozen=True)
class Source:
    name: str
    size: int
    stamp: Callable[[], str | None]  # changes whenever the content may have, so a known file is not hashed again
    sha256: Callable[[], str]
    unpack: Callable[[], Iterator[Unpacked]]
    prefix_hashes: Callable[[list[int]], list[str]] | None = None
    unzipped_sha256: Callable[[], str] | None = None
    content_size: Callable[[], int] | None = None  # of what is hashed: unzipped, and as it is when it is read


def file_stamp(path: Path) -> str:
    status = path.stat()
    return f"{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns}:{status.st_ino}"


def file_sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def prefix_hashes(path: Path, sizes: list[int]) -> list[str]:
    """The SHA-256 of the unzipped file's start, for each of these sizes from the smallest up."""
    digest, hashes = hashlib.sha256(), []
    with unzipped(path) as file:
        for size in sorted(sizes):
            while block := file.read(min(size - file.tell(), 1 << 20)):
                digest.update(block)
            hashes.append(digest.hexdigest())
    return hashes


def unzipped_sha256_and_size(path: Path) -> tuple[str, int]:
    with unzipped(path) as file:
        return hashlib.file_digest(file, "sha256").hexdigest(), file.tell()


def matched_paths(patterns: list[str]) -> list[Path]:
    """A folder stands for the files in it. Hidden files and Excel's lock files are no deliveries."""
    paths: set[Path] = set()
    for pattern in patterns:
        literal = Path(pattern).expanduser()
        if literal.is_file():
            paths.add(literal)
            continue
        wanted = f"{glob.escape(str(literal))}/**" if literal.is_dir() else str(literal)
        paths.update(map(Path, glob.glob(wanted, recursive=True)))  # noqa: PTH207  Path.glob takes no absolute pattern
    return sorted(path for path in paths if path.is_file() and not path.name.startswith("~$"))


def shown_name(path: Path) -> str:
    """Relative to the working folder where it can be, so that a moved project knows its files."""
    path = path.absolute()
    name = (path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path).as_posix()
    return name.encode(errors="backslashreplace").decode()


def listing_row(path: Path) -> Iterator[Unpacked]:
    status = path.stat()
    modified_at = dt.datetime.fromtimestamp(status.st_mtime, dt.UTC).isoformat(timespec="seconds")
    row = joined_cells([[shown_name(path), str(status.st_size), modified_at, file_sha256(path)]])
    yield Unpacked(iter([row]), separator=CELL_SEPARATOR, header=["path", "size", "modified_at", "sha256"])


def table_source(name: str, warehouse: duckdb.DuckDBPyConnection) -> Source:
    def rows() -> duckdb.DuckDBPyRelation:
        try:
            return warehouse.cursor().table(name)
        except duckdb.Error:
            raise UserError("the warehouse has no such table. Write it as schema.name") from None

    def sha256() -> str:
        digest = hashlib.sha256(repr(rows().columns).encode())
        # Sums do not depend on the order of rows, which a table does not keep.
        halves = "sum(md5_number_lower(text)::hugeint), sum(md5_number_upper(text)::hugeint)"
        digest.update(
            repr(
                rows().set_alias("_qingxi_row").project("to_json(_qingxi_row) as text").aggregate(halves).fetchall()
            ).encode()
        )
        return digest.hexdigest()

    return Source(name, 0, lambda: None, sha256, lambda: iter([unpack_relation(rows())]))


def file_source(path: Path, feed: Feed, kind: Kind) -> Source:
    unzips = is_zipped(path) and not kind.listing
    content = cache(partial(unzipped_sha256_and_size, path))
    return Source(
        name=shown_name(path),
        size=path.stat().st_size,
        stamp=partial(file_stamp, path),
        sha256=partial(file_sha256, path),
        unpack=partial(listing_row, path) if kind.listing else partial(unpack, path, feed),
        prefix_hashes=partial(prefix_hashes, path),
        unzipped_sha256=(lambda: content()[0]) if unzips else None,
        content_size=lambda: content()[1] if unzips else path.stat().st_size,
    )


def sources(feed: Feed, kind: Kind, warehouse: duckdb.DuckDBPyConnection) -> list[Source]:
    if feed.table:
        return [table_source(feed.table, warehouse)]
    return [file_source(path, feed, kind) for path in matched_paths(feed.files)]
