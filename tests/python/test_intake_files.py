"""Files as people really save them, each as a feed of one build, give the records of the clean file."""

import csv
import datetime as dt
import gzip
import io
import json

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

HEADER = ["terminal_id", "channel", "program", "started_at", "ended_at"]
ROWS = [
    ["007", "湖南卫视", "你好,星期六", "2025-03-01 08:05:00", "2025-03-01 09:00:00"],
    ["008", "CCTV-1", 'The "News"', "2025-03-01 19:00:00", "2025-03-01 19:30:00"],
    ["009", "社区频道", "", "2025-03-01 23:00:00", "2025-03-02 00:00:00"],
]
RECORDS = [
    ("007", "湖南卫视", "你好,星期六", dt.datetime(2025, 3, 1, 8, 5), 3300),
    ("008", "CCTV-1", 'The "News"', dt.datetime(2025, 3, 1, 19), 1800),
    ("009", "社区频道", None, dt.datetime(2025, 3, 1, 23), 3600),
]


def text(rows=None, **dialect):
    out = io.StringIO()
    csv.writer(out, **{"lineterminator": "\n"} | dialect).writerows([HEADER, *ROWS] if rows is None else rows)
    return out.getvalue()


def with_times(spell):
    return [HEADER, *([*row[:3], *(spell(dt.datetime.fromisoformat(time)) for time in row[3:])] for row in ROWS)]


def workbook(*sheets):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet(f"第{number + 1}页")
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


def parquet():
    out = io.BytesIO()
    pq.write_table(
        pa.Table.from_pylist([dict(zip(HEADER, row, strict=True)) for row in with_times(lambda t: t)[1:]]), out
    )
    return out.getvalue()


def json_lines(shape=lambda row: row):
    rows = ({key: value for key, value in zip(HEADER, row, strict=True) if value} for row in reversed(ROWS))
    return "\n\n".join(json.dumps(shape(row)) for row in rows)


CHINESE = ["机顶盒号", "频道名称", "节目 名称", "开始时间", "结束时间"]
SAME = {
    "plain.csv": (text(), {}),
    "bom.csv": (text().encode("utf-8-sig"), {}),
    "gbk.csv": (text([CHINESE, *ROWS]).encode("gbk"), {}),
    "declared_gbk.csv": (text().encode("gbk"), {"encoding": "GBK"}),
    "utf16.txt": (text(delimiter="\t", lineterminator="\r\n").encode("utf-16"), {}),
    "crlf.csv": (text(lineterminator="\r\n"), {}),
    "mixed_ends.csv": (text().replace("\n", "\r\n", 2).rstrip(), {}),
    "cr.csv": (text(lineterminator="\r"), {}),
    "semicolons.csv": (text(delimiter=";"), {}),
    "carets.csv": (text(delimiter="^"), {"separator": "^"}),
    "quoted.csv": (text(quoting=csv.QUOTE_ALL), {}),
    "titled.csv": ("收视明细,,,,\n导出时间: 2025-03-02\n\n" + text(), {}),
    "blanks.csv": ("\n" + text().replace("\n", "\n,,,,\n \n"), {}),
    "concatenated.csv": (text([HEADER, ROWS[0], HEADER, *ROWS[1:]]), {}),
    "rows_above.csv": (text([ROWS[0], HEADER, *ROWS[1:]]), {}),
    "wrapped_header.csv": (text([["terminal_id", "频道\n名称", *HEADER[2:]], *ROWS]), {}),
    "padded.csv": (text([[f" {name.upper()} " for name in HEADER], *([f" {c} " for c in row] for row in ROWS)]), {}),
    "reordered.csv": (text([row[::-1] for row in [HEADER, *ROWS]]), {}),
    "surplus.csv": (text([HEADER, *([*row, "", ""] for row in ROWS)]), {}),
    "wrapped_surplus.csv": (text([[*HEADER, "note"], *([*row, "two\nlines", ""] for row in ROWS)]), {}),
    "wrapped_prose.csv": (text([[*HEADER, "note"], *([*row, "甲\n乙，丙，丁\n戊，己，庚\n"] for row in ROWS)]), {}),
    "headless.csv": (text(ROWS, delimiter="|"), {"header": HEADER}),
    "slashes.csv": (text(with_times(lambda t: f"{t.year}/{t.month}/{t.day} {t.hour}:{t.minute:02}")), {}),
    "day_first.csv": (text(with_times(lambda t: f"{t:%d/%m/%Y %H:%M}")), {"time_format": "%d/%m/%Y %H:%M"}),
    "utc.csv": (text(with_times(lambda t: t - dt.timedelta(hours=8))), {"timezone": "UTC"}),
    "zipped.csv.gz": (gzip.compress(text().encode()), {"platform": "zipped"}),
    "book.xlsx": (workbook([["明细"], [], *with_times(lambda t: t)[:3]], [HEADER, ROWS[2]]), {}),
    "chosen_sheet.xlsx": (workbook([["notes"]], [HEADER, *ROWS]), {"sheet": "第2页"}),
    "odd [name].parquet": (parquet(), {}),
    "flat.jsonl": (json_lines(), {}),
    "nested.jsonl": (
        json_lines(lambda row: {"box/": {"id": row.pop("terminal_id")}, **row}),
        {"columns": {"terminal_id": "box/.id"}},
    ),
    "half_nested.jsonl": (json_lines(lambda row: row | ({"more": {"n": 1}} if "program" not in row else {})), {}),
    "declared.csv": (
        text([["who's", "ch", "program", "day", "from", "ended_at", "频道"], *(
            [row[0], str(n), row[2], *row[3].split(), row[4], "x"] for n, row in enumerate(ROWS)
        )]),
        {
            "columns": {
                "terminal_id": "WHO'S",
                "channel": {"from": "ch", "map": {str(n): row[1] for n, row in enumerate(ROWS)}},
                "started_at": {"sql": "day || ' ' || \"from\""},
                "region": {"value": "440100"},
            },
            "keep": ["频道", "who's"],
        },
    ),
}  # fmt: skip
TIMES = "2025-03-01 08:00:00,2025-03-01 09:00:00"
BAD_LINES = [
    b'bad1,CCTV-1,"stray,' + TIMES.encode(),
    b"good1,CCTV-1,," + TIMES.encode(),
    b'good2,CCTV-1,stray",' + TIMES.encode(),
    b"good3,CCTV-1,\xff\xfe," + TIMES.encode(),
    b"bad2,CCTV-1," + b"x" * 5_000_000,
    b'good4,CCTV-1,"two\nlines",' + TIMES.encode(),
    b"bad3,CCTV-1",
    b"good5,CCTV-1,nul\x00," + TIMES.encode(),
]
OTHERS = {
    "empty.csv": ("", {}),
    "header_only.csv": (text([HEADER]), {}),
    "empty.jsonl": ("", {}),
    "bad_lines.csv": (text([HEADER]).encode() + b"\n".join(BAD_LINES), {"encoding": "utf-8"}),
}


@pytest.fixture(scope="module")
def built(module_project):
    files = (SAME | OTHERS).items()
    module_project.build(
        feeds={name: {"files": module_project.write(name, data), **more} for name, (data, more) in files}
    )
    return module_project


@pytest.mark.parametrize("feed", SAME)
def test_each_way_of_saving_gives_the_same_records(built, feed):
    columns = "terminal_id, channel_name, program, started_at, duration_seconds"
    assert built.query(f"select {columns} from viewing_records where feed = ? order by 1", feed) == RECORDS
    assert built.query("select rows_read, rows_kept from feed_balance where feed = ?", feed) == [(3, 3)]


@pytest.mark.parametrize("feed", ["empty.csv", "header_only.csv", "empty.jsonl"])
def test_a_file_with_no_rows_builds(built, feed):
    assert built.query("select rows_read from feed_balance where feed = ?", feed) == [(0,)]


def test_a_bad_line_costs_that_line_alone(built):
    kept = built.query("select terminal_id, source_line from viewing_records where feed = 'bad_lines.csv' order by 1")
    assert kept == [("good1", 3), ("good2", 4), ("good3", 5), ("good4", 7), ("good5", 10)]
    rejected = built.query("select source_line, rule from rejected_records order by 1")
    assert rejected == [(2, "line_unsplittable"), (6, "line_too_long"), (9, "fields_misaligned")]


def test_sources_are_named_as_an_editor_or_a_spreadsheet_shows_them(built):
    query = "select source_file, source_line from viewing_records where feed = ? order by terminal_id"
    assert built.query(query, "titled.csv") == [("titled.csv", 5), ("titled.csv", 6), ("titled.csv", 7)]
    assert built.query(query, "book.xlsx") == [("book.xlsx#第1页", 4), ("book.xlsx#第1页", 5), ("book.xlsx#第2页", 2)]


def test_constants_and_kept_columns_are_published(built):
    query = (
        """select region_code, 频道, "who's" from viewing_records where feed = 'declared.csv' order by terminal_id"""
    )
    assert built.query(query) == [("440100", "x", row[0]) for row in ROWS]
