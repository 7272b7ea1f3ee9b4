"""A source's landing folder: its JSON Lines files, and a SQLite journal of the mark, the log and recent rows.

A batch is written under a hidden name, recorded in one transaction, and then renamed. After a kill, a hidden file
that the journal knows is renamed and any other is dropped, so each row lands exactly once.
"""

import os
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from datetime import date, datetime
from decimal import Decimal
from pathlib import Path
from typing import Any

from qingxi.extract import ExtractionError

JOURNAL = ".journal.sqlite"
LOG_COLUMNS = "started_at, finished_at, source, mode, mark_before, mark, row_count, target, status, operator, message"
SCHEMA = f"""
    create table if not exists runs (run integer primary key, {LOG_COLUMNS});
    create table if not exists state (source, cursor, mark, mark_type, last_file);
    create table if not exists recent (digest primary key, position, value, value_type, landed, run, seen)
        without rowid;
    create index if not exists recent_position on recent (position);
"""
# A mark goes back to the source in the type in which it came.
MARK_TYPES: dict[str, Any] = {
    "datetime": datetime.fromisoformat,
    "date": date.fromisoformat,
    "Decimal": Decimal,
    "float": float,
    "int": int,
    "str": str,
}


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def _connect(folder: Path) -> sqlite3.Connection:
    """The lock lasts as long as the connection, and so ends with a killed process."""
    journal = sqlite3.connect(folder / JOURNAL, timeout=1)
    try:
        journal.executescript(f"pragma locking_mode = exclusive; begin exclusive; {SCHEMA} commit;")
    except sqlite3.OperationalError as error:
        journal.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise ExtractionError("another extraction of this source is running") from None
    with journal:
        journal.execute("update runs set status = 'interrupted' where status = 'running'")
    return journal


def read_log(folder: Path) -> list[tuple[Any, ...]]:
    if not (folder / JOURNAL).exists():
        return []
    with closing(_connect(folder)) as journal:
        return journal.execute(f"select {LOG_COLUMNS} from runs order by run").fetchall()


class Landing:
    """One run on one source's folder."""

    def __init__(self, folder: Path, source: str, cursor: str | None, operator: str) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.source, self.cursor = folder, source, cursor
        self.journal = _connect(folder)
        self.row_count = 0
        state = self.journal.execute("select source, cursor, mark, mark_type, last_file from state").fetchone()
        self._landed_from: list[str | None]
        *self._landed_from, mark, mark_type, last_file = state or (source, cursor, None, None, None)
        self.mark = None if mark is None else MARK_TYPES[str(mark_type)](mark)
        for hidden in folder.glob(".*.part"):
            if last_file and hidden == self._hidden(last_file):
                hidden.replace(folder / last_file)
            else:
                hidden.unlink()
        mode = "incremental" if state and cursor else "full"
        with self.journal:
            self.run = self.journal.execute(
                "insert into runs (started_at, source, mode, mark_before, mark, row_count, target, status, operator)"
                " values (?, ?, ?, ?, ?, 0, ?, 'running', ?)",
                (_now(), source, mode, mark, mark, str(folder), operator),
            ).lastrowid

    def _hidden(self, name: str) -> Path:
        return self.folder / f".{name}.part"

    def check_same_source(self) -> None:
        if self._landed_from != [self.source, self.cursor] and (self._landed_from[1] or self.cursor):
            raise ExtractionError(
                f"{self.folder} holds rows of {self._landed_from[0]} by cursor {self._landed_from[1]}, and its mark"
                " means nothing elsewhere: give the changed source a new name"
            )

    def is_new(self, digest: bytes, position: float | None, value: Any, copies_count: bool) -> bool:
        """Notes a row. Where copies count, the third equal row of a run is new if only two have landed."""
        landed, run, seen = self.journal.execute(
            "select landed, run, seen from recent where digest = ?", (digest,)
        ).fetchone() or (0, None, 0)
        seen = seen + 1 if copies_count and run == self.run else 1
        self.journal.execute(
            "insert or replace into recent values (?, ?, ?, ?, ?, ?, ?)",
            (digest, position, str(value), type(value).__name__, max(landed, seen), self.run, seen),
        )
        return bool(seen > landed)

    def advance(self, limit: float) -> None:
        """Moves the mark to the last cursor value at or below the limit. It counts once the batch has landed."""
        found = self.journal.execute(
            "select position, value, value_type from recent where position <= ? order by position desc limit 1",
            (limit,),
        ).fetchone()
        if found:
            self.mark = MARK_TYPES[found[2]](found[1])
            self.journal.execute("delete from recent where position < ?", found[:1])

    def land(self, lines: Iterable[str], name: str | None = None) -> None:
        """Adds a file of the lines, if there are any; or, given a name, replaces that file."""
        replaces = name is not None
        name = name or f"{datetime.now():%Y%m%d-%H%M%S}-{self.run}-{self.row_count:012}.jsonl"
        count = 0
        # The journal must not know this name while the hidden file is incomplete.
        if replaces:
            with self.journal:
                self.journal.execute("update state set last_file = null")
        with self._hidden(name).open("w", encoding="utf-8", errors="backslashreplace", newline="\n") as file:
            for line in lines:
                file.write(line + "\n")
                count += 1
            file.flush()
            os.fsync(file.fileno())
        keeps_file = replaces or count > 0
        mark = None if self.mark is None else str(self.mark)
        with self.journal:
            self.journal.execute("delete from state")
            self.journal.execute(
                "insert into state values (?, ?, ?, ?, ?)",
                (self.source, self.cursor, mark, type(self.mark).__name__, name if keeps_file else None),
            )
            self.journal.execute(
                "update runs set row_count = row_count + ?, mark = ? where run = ?", (count, mark, self.run)
            )
        self.row_count += count
        if keeps_file:
            self._hidden(name).replace(self.folder / name)
        else:
            self._hidden(name).unlink()

    def finish(self, status: str, message: str | None = None) -> None:
        self.journal.rollback()  # rows noted since the last batch have not landed
        with self.journal:
            self.journal.execute(
                "update runs set finished_at = ?, status = ?, message = ? where run = ?",
                (_now(), status, message, self.run),
            )
        self.journal.close()
