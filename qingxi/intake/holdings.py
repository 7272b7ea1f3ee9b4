"""Tells a feed's new content from what it already holds, or has had removed."""

import json
from collections.abc import Container

from qingxi.intake.delivery import Delivery
from qingxi.intake.sources import Source
from qingxi.settings.feed import Feed
from qingxi.settings.plan import Kind


def reader_of(feed: Feed) -> str:
    return json.dumps([feed.kind, feed.format, feed.encoding, feed.separator, feed.sheet])


def load_mode(feed: Feed, kind: Kind) -> str:
    return feed.load or kind.load


class Holdings:
    def __init__(self, feed: Feed, kind: Kind, earlier: list[Delivery], removed: Container[str]) -> None:
        self.earlier, self.removed = earlier, removed
        self.mode, self.reader = load_mode(feed, kind), reader_of(feed)
        self.goes_by_name = kind.listing or self.mode == "replace"
        self.present: dict[str, Source] = {}  # what this build was offered, by identity
        self.held = {old.sha256 for old in earlier}
        self.known = {self.identity(old.name, old.sha256) for old in earlier if old.reader == self.reader}
        if self.mode == "append":
            self.known.update(sha256 for old in earlier for sha256 in old.earlier_hashes)
        self.last_corrections = {old.name: old.sha256 for old in earlier if old.kind == "corrections"}

    def identity(self, name: str, sha256: str) -> str:
        """Where a name's content replaces the last, two names may hold the same content for a while."""
        return name + sha256 if self.goes_by_name else sha256

    def is_new(self, name: str, sha256: str) -> bool:
        """A corrections sheet that is put back as it was counts as new: it undoes the edits in between."""
        is_put_back = sha256 in self.held and self.last_corrections.get(name, sha256) != sha256
        return sha256 not in self.removed and (is_put_back or self.identity(name, sha256) not in self.known)

    def content_hash(self, source: Source, sha256: str) -> str:
        """Zipping makes no content new. A zipped file that is stored under the hash of its own bytes keeps that."""
        if source.unzipped_sha256 and sha256 not in self.held and self.is_new(source.name, sha256):
            return source.unzipped_sha256()
        return sha256

    def admit(self, source: Source, sha256: str) -> bool:
        """Notes that the source is present, and says whether to load it."""
        identity, is_new = self.identity(source.name, sha256), self.is_new(source.name, sha256)
        self.present[identity] = source
        self.known.add(identity)
        return is_new
