"""Which earlier deliveries a new file replaces. These run the loader alone, without dbt."""

import datetime as dt
import gzip

import duckdb
import pytest

from qingxi.intake.loader import Loader
from qingxi.intake.marks import Marks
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


@pytest.mark.parametrize("name", CASES)
def test_what_is_in_force_after_some_deliveries(tmp_path, monkeypatch, name):
    *builds, in_force = CASES[name]
    load = "replace" if "lookup" in name else "append"
    monkeypatch.chdir(tmp_path)
    warehouse = Warehouse(duckdb.connect(), "journal", None)
    feeds = {"log": Feed(files=["*"], load=load, encoding="utf-8")}
    rules = SharedRules(timezone="UTC", max_unreadable_share=0.5)
    plan = Plan(feeds, {"viewing": Kind(domain="viewing", fields=[])}, {}, rules, tmp_path, False)
    deliveries = []
    for build_id, files in enumerate(builds, 1):
        for path in tmp_path.iterdir():
            path.unlink()
        for file, content in files.items():
            (tmp_path / file).write_bytes(content)
        sightings = Sightings(warehouse, build_id)
        loader = Loader(warehouse, plan, sightings, Marks(), dt.datetime(2025, 3, build_id), print)
        deliveries = loader.load("log", deliveries)
        loader.writer.flush()
        sightings.save()
    assert [delivery.name for delivery in deliveries] == in_force
