"""Warehouses made by released formats still open and build. make_stored_format.py makes them."""

import json
import lzma

import duckdb
import pytest
from make_stored_format import FIXTURES, HEADER

from qingxi.errors import UserError
from qingxi.intake.warehouse import FORMAT_VERSION, Warehouse

ROWS_READ = "select feed, rows_read from feed_balance where feed <> 'nightly' order by feed"


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_stored_warehouse_keeps_its_history_and_takes_new_files(project, version):
    project.database.write_bytes(lzma.decompress((FIXTURES / f"format_{version}.duckdb.xz").read_bytes()))
    before = project.query(ROWS_READ)
    ((settings,),) = project.query("select settings from run_log where build_id = 1")

    rows = "cut,CCTV-1,2025-03-02 00:00:00,2025-03-02 01:00:00\nlate,CCTV-1,2025-02-01 08:00:00,2025-02-01 09:00:00\n"
    project.write("nightly/2.csv", HEADER + rows)
    # None of the old files is here, and the changed var cleans every domain again from the archive.
    project.build(feeds=json.loads(settings)["feeds"], timezone="Asia/Macau")

    assert len(before) > 10
    assert project.query(ROWS_READ) == before
    records = "select terminal_id, duration_seconds from viewing_records where feed = 'nightly' order by all"
    assert project.query(records) == [("cut", 7_200), ("mended", 3_600)]
    assert project.query("select rule from rejected_records where feed = 'nightly'") == [("outside_range",)]


def test_a_warehouse_of_a_newer_format_is_refused():
    connection = duckdb.connect()
    Warehouse(connection, "journal", None).append("builds", [{"build_id": 1, "format_version": FORMAT_VERSION + 1}])
    with pytest.raises(UserError, match="Upgrade"):
        Warehouse(connection, "journal", None)
