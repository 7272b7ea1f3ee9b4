"""Tells a feed's new content from what it already holds, or has had removed."""

from collections.abc import Container

from qingxi.intake.delivery import Delivery
from qingxi.intake.sources import Source


class Holdings:
    def __init__(self, earlier: list[Delivery], reader: str, removed: Container[str], mode: str, listing: bool) -> None:
        self.removed, self.goes_by_name = removed, listing or mode == "replace"
        self.held = {old.sha256 for old in earlier}
        self.known = {self.identity(old.name, old.sha256) for old in earlier if old.reader == reader}
        if mode == "append":
            self.known.update(sha256 for old in earlier for sha256 in old.earlier_hashes)
        self.last_corrections = {old.name: old.sha256 for old in earlier if old.kind == "corrections"}

    def identity(self, name: str, sha256: str) -> str:
        """Where a name's content replaces the last, two names may hold the same content for a while."""
        return name + sha256 if self.goes_by_name else sha256

    def is_new(self, name: str, sha256: str) -> bool:
        """A corrections sheet that is put back as it was counts as new: it undoes the edits in between."""
        is_put_back = sha256 in self.held and self.last_corrections.get(name, sha256) != sha256
        return sha256 not in self.removed and (is_put_back or self.identity(name, sha256) not in self.known)

    def hashes_of(self, source: Source, sha256: str) -> list[str]:
        """The hashes that a source answers to, its main one last. Zipping makes no content new."""
        if not source.unzipped_sha256 or sha256 in self.held or not self.is_new(source.name, sha256):
            return [sha256]
        unzipped = source.unzipped_sha256()
        return [unzipped, sha256] if self.is_new(source.name, unzipped) else [unzipped]

    def add(self, new: Delivery) -> None:
        self.known.update(self.identity(new.name, sha256) for sha256 in new.hashes)
