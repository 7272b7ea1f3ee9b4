"""Which earlier deliveries a new file replaces. These run the loader alone, without dbt."""

import datetime as dt
import gzip
from contextlib import nullcontext

import duckdb
import pytest

from qingxi.errors import UserError
from qingxi.intake.due import apply_settings
from qingxi.intake.loader import Loader
from qingxi.intake.marks import Marks
from qingxi.intake.removal import grows_at_its_end
from qingxi.intake.removed_lines import prepare_hashes, store_hashes
from qingxi.intake.renaming import refuse_renamed
from qingxi.intake.sightings import Sightings
from qingxi.intake.warehouse import Warehouse
from qingxi.settings.feed import Feed, SharedRules
from qingxi.settings.plan import Kind, Plan

LOG = "id,name\n1,湖南\n2,浙江\n".encode()
MORE = LOG + b"3,x\n"
JSON = b'{"a": 1}\n{"a": 2}\n'


TITLED = {name: b"Log\n" + LOG.replace(b"1", name.encode()) for name in "ab"}
# Name: the files of each build, and those in force after the last.
CASES = {
    "grown": ({"a.csv": LOG}, {"a.csv": MORE}, ["a.csv"]),
    "cut in a character": ({"a.csv": LOG[:-2]}, {"a.csv": MORE}, ["a.csv"]),
    "cut in its first row": ({"a.part": LOG[:12]}, {"a.csv": LOG}, ["a.csv"]),
    "new JSON key": ({"a.jsonl": b'{"b": 1}\n{"b"'}, {"a.jsonl": b'{"b": 1}\n{"b": 2, "a": 3}\n'}, ["a.jsonl"]),
    "rotated": ({"a.log": LOG}, {"a.log.1": MORE}, ["a.log.1"]),
    "rotated JSON": ({"a.jsonl": JSON}, {"a.jsonl.1.gz": gzip.compress(JSON + b'{"A": 0, "a": 3}')}, ["a.jsonl.1.gz"]),
    "rotated under one title": (
        TITLED,
        {name + ".1": text + b"3,x\n" for name, text in TITLED.items()},
        ["a.1", "b.1"],
    ),
    "zipped": ({"a.csv": LOG}, {"a.csv.gz": gzip.compress(LOG)}, ["a.csv"]),
    "zipped beside itself": ({"a.csv": LOG, "a.csv.gz": gzip.compress(LOG)}, ["a.csv"]),
    "unzipped": ({"a.csv.gz": gzip.compress(LOG)}, {"a.csv": LOG}, ["a.csv.gz"]),
    "sent again and caught half written": ({"a.csv": MORE}, {"b.csv": MORE[:-2]}, {"b.csv": MORE}, ["a.csv"]),
    "other content": ({"a.csv": LOG}, {"a.csv": b"id,name\n8,x\n9,y\n"}, ["a.csv", "a.csv"]),
    "other content that opens alike": ({"a.csv": MORE}, {"b.csv": LOG + b"4,y\n"}, ["a.csv", "b.csv"]),
    "one row that begins another": ({"a.csv": b"id,n\n1,6\n"}, {"b.csv": b"id,n\n1,60\n"}, ["a.csv", "b.csv"]),
    "copy": ({"a.csv": LOG}, {"b.csv": LOG}, ["a.csv"]),
    "renamed lookup": ({"a.csv": LOG}, {"b.csv": LOG}, ["b.csv"]),
    "zipped lookup": ({"a.csv": LOG}, {"a.csv.gz": gzip.compress(LOG)}, ["a.csv.gz"]),
}


class Builds:
    """Loads one folder again and again."""

    def __init__(self, folder):
        self.folder, self.count, self.marks = folder, 0, Marks()
        self.warehouse = Warehouse(duckdb.connect(), "journal", None)

    def load(self, files, earlier=(), feed="log", load="append"):
        for path in self.folder.iterdir():
            path.unlink()
        for file, content in files.items():
            (self.folder / file).write_bytes(content)
        feeds = {feed: Feed(files=["*"], load=load, encoding="utf-8")}
        rules = SharedRules(timezone="UTC", max_unreadable_share=0.5)
        plan = Plan(feeds, {"viewing": Kind(domain="viewing", fields=[])}, {}, rules, self.folder, False)
        self.count += 1
        sightings = Sightings(self.warehouse, self.count)
        loader = Loader(self.warehouse, plan, sightings, self.marks, dt.datetime(2025, 3, 1), print)
        deliveries = loader.load(feed, list(earlier))
        loader.writer.flush()
        sightings.save()
        apply_settings(deliveries, plan)
        return deliveries


@pytest.fixture
def builds(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Builds(tmp_path)


@pytest.mark.parametrize("name", CASES)
def test_what_is_in_force_after_some_deliveries(builds, name):
    *nights, in_force = CASES[name]
    deliveries = []
    for files in nights:
        deliveries = builds.load(files, deliveries, load="replace" if "lookup" in name else "append")
    assert [delivery.name for delivery in deliveries] == in_force


def test_removed_lines_stay_out_of_a_file_that_is_replaced(builds):
    (old,) = builds.load({"a.csv": LOG + b"5,twice\n5,twice\n"}, load="replace")
    assert not old.appends and not grows_at_its_end(old)
    builds.warehouse.connection.execute("create table old_lines as from (values (1, 2), (1, 4)) as t(file_id, line)")
    prepare_hashes(builds.warehouse, builds.marks)
    store_hashes(builds.warehouse, builds.marks, "log", [old.file_id], 1)
    (new,) = builds.load({"a.csv": "id,name\n5,twice\n1,湖南\n3,x\n".encode()}, [old], load="replace")
    assert new.head_lines == [1, 2, 4], "a line stays if a copy of it was kept"

    builds.marks.forget("log")
    prepare_hashes(builds.warehouse, builds.marks)
    assert builds.warehouse.value("select count(*) from journal.removed_lines") == 0


@pytest.mark.parametrize(
    ("before", "after", "is_refused"),
    [
        (LOG, {"a.csv": LOG}, True),
        (LOG, {"a.csv": MORE}, True),
        (LOG, {"a.csv.1.gz": gzip.compress(MORE)}, True),
        (LOG, {"a.csv": b"id,name\n8,x\n9,y\n"}, False),
        (b"id,name\n", {"a.csv": LOG, "b.csv": b"id,name\n"}, False),
    ],
    ids=["same", "grown", "rotated", "other content", "only a header"],
)
def test_a_renamed_feed_does_not_load_its_rows_again(builds, monkeypatch, before, after, is_refused):
    (old,) = builds.load({"a.csv": before})
    stored = [{"file_id": old.file_id, "row_count": old.line_count - 1}]
    monkeypatch.setattr(builds.warehouse, "published_files", lambda columns: stored)
    with pytest.raises(UserError, match="go back to the name log") if is_refused else nullcontext():
        refuse_renamed(builds.warehouse, builds.load(after, feed="renamed"), [old], builds.warehouse.has_grown)
