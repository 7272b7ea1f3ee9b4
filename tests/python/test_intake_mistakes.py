"""A wrong setting stops the build with one message that names the feed, the file and the fix."""

import datetime as dt

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from qingxi.errors import UserError
from qingxi.intake.formats import unpack
from qingxi.intake.text import text_lines
from qingxi.settings.feed import Feed
from qingxi.settings.plan import Kind, checked_feed

KINDS = {"viewing": Kind(domain="viewing", fields=["terminal_id", "started_at"])}
HEADER = "terminal_id,channel,started_at,ended_at\n"


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"seperator": ";"}, "unknown setting seperator; did you mean separator?"),
        ({"kind": "veiwing"}, "unknown kind veiwing; did you mean viewing?"),
        ({"columns": {"terminal": "a"}}, "unknown field terminal; did you mean terminal_id?"),
        ({"columns": {"started_at": {"sql": "a ||"}}}, "sql does not parse"),
        ({"columns": {"started_at": {"from": "a", "value": "b"}}}, "only one of from, value and sql"),
        ({"encoding": "chinese-ish"}, "is not an encoding"),
        ({"timezone": "+08:00"}, "is not a time zone"),
        ({"time_format": "yyyy-MM-dd"}, "is not a strptime pattern"),
        ({"shape": "heartbeats"}, "heartbeat_seconds"),
        ({"keep": ["Flags"]}, "keep names flags"),
        ({"table": "main.logs"}, "either files or table"),
    ],
)
def test_a_wrong_setting_is_named(settings, message):
    with pytest.raises(UserError, match="^Feed cable: ") as error:
        checked_feed("cable", {"files": "a.csv", **settings}, KINDS)
    assert message in str(error.value)


@pytest.mark.parametrize("content", [b"caf\xe9,\xff\n", "狂飙".encode()[:-2] + ",x\n1,新闻联播".encode() * 200])
def test_an_unclear_encoding_names_the_setting(tmp_path, content):
    (path := tmp_path / "a.csv").write_bytes(content)
    with pytest.raises(UserError, match="Set encoding"):
        list(text_lines(path, None))


def test_parquet_times_from_spark_need_a_zone_and_nan_is_a_gap(tmp_path):
    rows = pa.table({"id": [float("nan")], "at": [dt.datetime(2025, 3, 1, 12)]})
    pq.write_table(rows, path := tmp_path / "a.parquet", flavor="spark")
    with pytest.raises(UserError, match="Set timezone"):
        next(unpack(path, Feed(files=["*"])))
    tables = unpack(path, Feed(files=["*"], timezone="UTC"))
    assert [next(table.batches)["text"].to_pylist() for table in tables] == [["\t2025-03-01 12:00:00"]]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "Feed cable: no file matches"),
        ("box,channel,started_at,ended_at\n", "Feed cable, a.csv: no column gives terminal_id"),
        (HEADER.replace("ended_at", "结束时间（UTC）"), "结束时间（UTC） could be ended_at"),
        (HEADER + "a,CCTV-1,03/04/2025 08:00,03/04/2025 09:00\n" * 100, "set the feed's time_format"),
    ],
    ids=["no files", "no key column", "a header with a note", "mostly unreadable"],
)
def test_the_build_stops_with_the_cause_and_publishes_nothing(module_project, content, message):
    if content:
        module_project.write("a.csv", content)
    output = module_project.dbt("build", feeds={"cable": {"files": "a.csv"}}, succeeds=False)
    assert message in output
    assert "Traceback" not in output
    assert "ERROR=1 " in output
    assert not module_project.query("select * from information_schema.tables where table_name = 'viewing_records'")


def test_feeds_that_share_their_ids_must_say_whether_they_are_one_platform(project):
    rows = "".join(f"{n},CCTV-1,2025-03-01 08:00:00,2025-03-01 09:00:00\n" for n in range(100))
    feeds = {name: {"files": project.write(f"{name}.csv", HEADER + rows + name)} for name in ("live", "vod")}
    small = project.write("small.csv", HEADER + "box,CCTV-1,2025-03-01 08:00:00,2025-03-01 09:00:00\n")
    output = project.dbt("build", feeds=feeds | {"one": {"files": small}, "two": {"files": small}}, succeeds=False)
    assert "Feeds live and vod share 100 terminal ids" in output
    assert "Feeds one and two both hold the content of small.csv" in output


def test_an_incident_that_names_a_platform_is_refused(project):
    log = project.write("a.csv", HEADER + "box,CCTV-1,2025-03-01 08:00:00,2025-03-01 09:00:00\n")
    rows = "".join(f"2025-03-01 08:00,2025-03-01 08:05,{feed}\n" for feed in ("cable", "coming", "GZ"))
    outages = {"kind": "incidents", "files": project.write("b.csv", "started_at,ended_at,feed\n" + rows)}
    feeds = {"cable": {"files": log, "platform": "gz"}, "outages": outages}
    output = project.dbt("build", feeds=feeds, succeeds=False)
    assert "b.csv, line 4: GZ is no feed. Name one, such as cable" in output
