"""One warehouse on each engine goes through the same builds, in the order of these tests."""

import re

import duckdb
import feeds
import pytest
from engines import Engines
from server import configured, thrift_server

from qingxi.errors import UserError
from qingxi.settings.feed import Feed
from qingxi.spark.loader import check_supported
from qingxi.spark.session import Session
from qingxi.spark.sources import sources

LEDGER = ["viewing_records", "rejected_records", "feed_balance", "record_changes", "viewing_incidents"]
MARTS = ["ratings_by_day", "ratings_by_minute"]


@pytest.fixture(scope="module")
def engines(tmp_path_factory):
    engines = Engines(tmp_path_factory.mktemp("engines"))
    engines.feeds = feeds.first_day(engines)
    with thrift_server(engines.folder) as port:
        engines.env["QINGXI_SPARK_PORT"] = str(port)
        engines.build_both()
        yield engines


@pytest.mark.parametrize("view", LEDGER + MARTS)
def test_samples_overlaps_and_awkward_values_give_the_same(engines, view):
    assert engines.assert_same(view)


@pytest.mark.another_build
def test_a_second_day_and_a_table_are_added(engines):
    with duckdb.connect(engines.database) as connection:
        connection.execute(f"create schema raw; create table raw.views as {feeds.TABLE}")
    engines.spark("create schema raw")
    engines.spark(f"create view raw.views as {feeds.TABLE}")
    engines.feeds["table"] = {"table": "raw.views"}
    engines.write("logs/2日.csv", feeds.HEADER + feeds.overlaps(2, seed=3), encoding="gbk")
    engines.write("logs/growing.csv", feeds.HEADER + feeds.overlaps(1, seed=2, rows=150))
    archive = "show partitions qingxi_qingxi_store.archive"
    before = set(engines.spark(archive))
    engines.build_both()
    for view in LEDGER[:3]:
        engines.assert_same(view)
    assert engines.spark("select rows_read from qingxi.feed_balance where feed = 'dense'") == [(6150,)]
    after = set(engines.spark(archive))
    assert (len(after - before), len(before - after)) == (3, 1), "only new content is read; the outgrown file is pruned"


def test_the_report_shows_the_same_figures(engines):
    engines.qingxi("report", "--output=duckdb.html")
    engines.qingxi("report", "--output=spark.html", "--target=spark_thrift")
    ours, theirs = (
        re.findall(r">\s*([-+\d,.%]+)\s*</td>", (engines.folder / f"{name}.html").read_text())
        for name in ("duckdb", "spark")
    )
    assert len(ours) > 100
    assert theirs == ours


@pytest.mark.another_build
def test_a_failed_test_publishes_nothing(engines):
    engines.write(
        "logs/3日.csv", feeds.HEADER + feeds.overlaps(3, seed=4, rows=50) + "T1,live,CCTV-1,,soon,later\n" * 200
    )
    assert "200 of 250 rows are unreadable" in engines.build_spark(feeds=engines.feeds, succeeds=False)
    for view in LEDGER[:3]:
        engines.assert_same(view)


@pytest.mark.another_build
def test_a_refusal_stops_the_build(engines):
    feed = {"files": engines.write("wide.csv", feeds.HEADER, encoding="utf-16")}
    output = engines.build_spark("--select=+intake_deliveries", feeds={"wide": feed}, succeeds=False)
    assert "Feed wide, wide.csv: utf-16 is read only on DuckDB" in output


@pytest.mark.another_build
def test_a_local_session_cleans_the_samples(tmp_path):
    project = Engines(tmp_path)
    project.env |= configured(project.folder) | {"QINGXI_SPARK_PARTITIONS": "2"}
    project.build("--target=spark")
    shown = project.dbt("show", "--target=spark", "--inline", "select feed from qingxi.feed_balance order by feed")
    assert "sample_cable" in shown


@pytest.mark.parametrize(
    ("settings", "domain", "message"),
    [
        ({"files": "a.xlsx"}, "viewing", "spreadsheets are read only on DuckDB"),
        ({"files": "a.parquet"}, "viewing", "Parquet is read as a table"),
        ({"files": "**/a.csv"}, "viewing", "Name the folder instead"),
        ({"files": "a.csv", "kind": "corrections"}, "corrections", "kind corrections runs only on DuckDB"),
        (
            {"files": "a.csv", "columns": {"channel": {"sql": "a || b"}}},
            "viewing",
            "sql in columns runs only on DuckDB",
        ),
        ({"files": "a.csv", "time_format": "%d %b %Y"}, "viewing", "time_format takes only"),
    ],
)
def test_what_needs_duckdb_is_refused(engines, settings, domain, message):
    feed = Feed(**settings | {"files": engines.write(settings["files"], "x")})
    with engines.connect() as connection, pytest.raises(UserError, match=message):
        cursor = connection.cursor()
        check_supported(feed, domain)
        for source in sources(Session(lambda sql: cursor.execute(sql) or cursor), feed, {}):
            next(source.unpack())
