"""The folder beside the warehouse where accepted rows wait, as JSON Lines, for the next build."""

import hashlib
import json
import os
import uuid
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

Row = Mapping[str, str | None]


@dataclass(frozen=True)
class Receipt:
    batch: str
    is_repeat: bool


class Inbox:
    def __init__(self, warehouse: Path) -> None:
        self.folder = warehouse.with_suffix(".inbox")

    def store(self, tray: str, rows: Iterable[Row]) -> Receipt:
        """Returns once the rows would survive a power cut. A file is named by its content, so a retry adds nothing."""
        content = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows).encode()
        batch = hashlib.sha256(content).hexdigest()[:32]
        folder = self.folder / tray
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / f"{batch}.jsonl"
        is_repeat = path.exists()
        if not is_repeat:
            write_whole(path, content)
        # For a repeat too: the first attempt may have died between its rename and this point.
        for parent in (folder, self.folder, self.folder.parent):
            flush_folder(parent)
        return Receipt(batch, is_repeat)

    def rows(self, tray: str) -> Iterator[Row]:
        """The rows that `store` wrote. A file that someone put beside them is for the build to judge."""
        for path in (self.folder / tray).glob("[0-9a-f]" * 32 + ".jsonl"):
            with path.open("rb") as file:
                yield from (json.loads(line) for line in file if line.strip())


def write_whole(path: Path, content: bytes) -> None:
    """A build sees the whole file or none of it, since the draft's name matches no feed."""
    draft = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def flush_folder(folder: Path) -> None:
    if os.name == "nt":  # Windows cannot open a folder
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
