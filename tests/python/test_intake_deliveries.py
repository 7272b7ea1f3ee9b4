"""Which earlier deliveries a new file replaces. These run the loader alone, without dbt."""

import datetime as dt
import gzip

import duckdb
import pytest

from qingxi.intake.loader import Loader
from qingxi.intake.sightings import Sightings
from qingxi.intake.warehouse import Warehouse
from qingxi.settings.feed import Feed, SharedRules
from qingxi.settings.plan import Kind, Plan

LOG = "id,name\n1,湖南\n2,浙江\n".encode()
MORE = LOG + b"3,x\n"
JSON = b'{"a": 1}\n{"a": 2}\n'


@pytest.mark.parametrize(
    ("load", "first", "second", "in_force"),
    [
        ("append", {"a.csv": LOG}, {"a.csv": MORE}, ["a.csv"]),
        ("append", {"a.csv": LOG[:-2]}, {"a.csv": MORE}, ["a.csv"]),
        ("append", {"a.jsonl": b'{"b": 1}\n{"b"'}, {"a.jsonl": b'{"b": 1}\n{"b": 2, "a": 3}\n'}, ["a.jsonl"]),
        ("append", {"a.log": LOG}, {"a.log.1": MORE}, ["a.log.1"]),
        ("append", {"a.csv": LOG}, {"a.csv.gz": gzip.compress(LOG)}, ["a.csv.gz"]),
        ("append", {"a.jsonl": JSON}, {"a.jsonl.gz": gzip.compress(JSON + b'{"a": 3, "b": 4}')}, ["a.jsonl.gz"]),
        ("append", {"a.csv": LOG}, {"a.csv": b"id,name\n8,x\n9,y\n"}, ["a.csv", "a.csv"]),
        ("append", {"a.csv": LOG}, {"b.csv": LOG}, ["a.csv"]),
        ("replace", {"a.csv": LOG}, {"b.csv": LOG}, ["b.csv"]),
    ],
    ids=[
        *("grown", "cut in a character", "new JSON key", "rotated", "zipped", "zipped with a new JSON key"),
        *("other content", "copy", "renamed lookup"),
    ],
)
def test_what_is_in_force_after_a_second_delivery(tmp_path, monkeypatch, load, first, second, in_force):
    monkeypatch.chdir(tmp_path)
    warehouse = Warehouse(duckdb.connect(), "journal", None)
    feeds = {"log": Feed(files=["*"], load=load, encoding="utf-8")}
    rules = SharedRules(timezone="UTC", max_unreadable_share=0.5)
    plan = Plan(feeds, {"viewing": Kind(domain="viewing", fields=[])}, {}, rules, tmp_path, False)
    deliveries = []
    for build_id, files in enumerate([first, second], 1):
        for path in tmp_path.iterdir():
            path.unlink()
        for name, content in files.items():
            (tmp_path / name).write_bytes(content)
        sightings = Sightings(warehouse, build_id)
        loader = Loader(warehouse, plan, sightings, {}, dt.datetime(2025, 3, build_id), print)
        deliveries = loader.load("log", deliveries)
        loader.writer.flush()
        sightings.save()
    assert [delivery.name for delivery in deliveries] == in_force
