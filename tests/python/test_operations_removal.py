"""`qingxi remove` takes out a file, old days or a feed, and they stay out."""

import gzip
import io

import openpyxl

HEADER = "terminal_id,channel,started_at,ended_at\n"
FEEDS = {"cable": {"files": "cable/*"}, "box": {"files": "box/*", "shape": "events", "platform": "cable"}}
VARS = {"feeds": FEEDS, "max_record_seconds": 200_000, "universe": 5_000}
BULK = "".join(f"t{n},CCTV-1,2025-03-01 08:00:00,2025-03-01 09:00:00\n" for n in range(1_000))
ACROSS = HEADER + (
    "old,CCTV-1,2025-03-01 08:00:00,2025-03-02 00:00:00\n"
    "cut,CCTV-1,2025-03-01 23:00:00,2025-03-01 23:59:59\n"
    "cut,CCTV-1,2025-03-02 00:00:00,2025-03-02 01:00:00\n"
    "undated,CCTV-1,,\n"
    "long,CCTV-1,2025-03-02 00:00:00,2025-03-03 12:00:00\n"
    "old_and_unended,CCTV-1,2025-03-01 08:00:00,\n"
    "old_and_endless,CCTV-1,2025-03-01 08:00:00,2099-12-31 00:00:00\n"
    "old_and_reset,CCTV-1,2025-03-01 08:00:00,1970-01-01 08:00:00\n"
)
EVENTS = (
    "terminal_id,event_at,event,channel\n"
    "evening,2025-03-01 20:00:00.1,tune,CCTV-3\n"
    "evening,2025-03-01 20:00:00.7,tune,CCTV-1\n"
    "evening,2025-03-01 21:00:00,standby,\n"
    "cut,2025-03-01 23:30:00,tune,CCTV-2\n"
    "cut,2025-03-02 01:30:00,standby,\n"
)
OPEN = HEADER + "gone,CCTV-1,2025-03-01 08:00:00,2025-03-01 09:00:00\nx,CCTV-1,2025-03-04 08:00:00,\n"
LONG = ("long", "02 00:00", "03 12:00", 6)


def rejected_rows(terminal, *days):
    return "".join(f"{terminal},CCTV-1,2025-03-0{day} 08:00:00,\n" for day in days)


def workbook(**sheets):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for name, text in sheets.items():
        sheet = book.create_sheet(name)
        for line in text.splitlines():
            sheet.append(line.split(","))
    book.save(out)
    return out.getvalue()


def records(project):
    times = "strftime(started_at, '%d %H:%M'), strftime(ended_at, '%d %H:%M')"
    return project.query(f"select terminal_id, {times}, source_line from viewing_records order by all")


def outcomes(project, name):
    query = "select outcome from file_log where source_file = ? order by build_id"
    return [outcome for (outcome,) in project.query(query, name)]


def test_removed_data_stays_removed(project):
    project.write("cable/bulk.csv", HEADER + BULK)
    project.write("cable/across.csv", ACROSS)
    project.write("cable/open.csv", OPEN)
    events = project.write("box/1.csv", EVENTS)
    project.write("cable/log.gz", gzip.compress((HEADER + rejected_rows("z", 1, 2)).encode()))
    sheets = {"old": HEADER + rejected_rows("a", 1), "both": HEADER + rejected_rows("b", 1, 2, 3)}
    project.write("cable/1.xlsx", workbook(**sheets))
    project.build(**VARS)
    assert "name a feed, a file or a day" in project.qingxi("remove", succeeds=False)
    assert "in the future" in project.qingxi("remove", "--before", "2999-01-01", succeeds=False)

    project.write("cable/late.csv", HEADER + "late,CCTV-1,2025-03-01 08:00:00,2025-03-01 09:00:00\n")
    project.qingxi("remove", "--before", "2025-03-02")
    assert records(project) == [("cut", "01 23:00", "01 23:30", 3), ("cut", "01 23:30", "02 01:30", 5), LONG]
    assert project.query("from feed_balance order by feed") == [("box", 2, 1, 1, 0), ("cable", 8, 2, 1, 5)]
    assert project.query("select count(*) from main_qingxi_store.archive") == [(15,)]
    assert project.query("select free_blocks from pragma_database_size()") == [(0,)]
    assert outcomes(project, "cable/late.csv") == [], "a removal loads nothing"
    assert project.query("select max(universe) from ratings_by_day") == [(5_000,)], "and keeps the vars"

    project.qingxi("remove", "--file", events, "--no-compact")
    assert records(project) == (untrimmed := [("cut", "01 23:00", "02 01:00", 3), LONG])

    # The files are still there, one comes again, some have grown, and a changed rule cleans all history anew.
    project.write("box/again.csv", EVENTS)
    project.write("box/again.csv.gz", gzip.compress(EVENTS.encode()))
    project.write("cable/open.csv", OPEN + "y,CCTV-1,2025-03-04 08:00:00,\n")
    project.write("cable/grown.csv", HEADER + BULK + "newer,CCTV-1,2025-03-04 08:00:00,2025-03-04 09:00:00\n")
    project.write("cable/log.gz", gzip.compress((HEADER + rejected_rows("z", 1, 2, 3)).encode()))
    (project.folder / "cable/1.xlsx").unlink()
    sheets["old"] = sheets["old"].replace("ended_at", "ended_at,note")
    sheets["both"] += rejected_rows("b", 4)
    project.write("cable/2.xlsx", workbook(**sheets))
    project.build(**VARS | {"max_record_seconds": 200_001})
    assert records(project) == [
        *untrimmed,
        ("newer", "04 08:00", "04 09:00", 1002),
    ]
    rejects = project.query("select source_file, rule from rejected_records order by all")
    assert rejects == [
        *[("cable/2.xlsx#both", "time_missing")] * 3,
        ("cable/across.csv", "time_missing"),
        ("cable/late.csv", "outside_range"),
        *[("cable/log.gz", "time_missing")] * 2,
        *[("cable/open.csv", "time_missing")] * 2,
    ]
    assert outcomes(project, "cable/bulk.csv") == ["removed", "removed"]
    assert outcomes(project, "cable/across.csv") == ["replaced", "trimmed"]
    assert outcomes(project, "box/again.csv") == outcomes(project, "box/again.csv.gz") == ["skipped as removed"]

    # With the last feed gone, the samples do not come back.
    project.qingxi("remove", "--feed", "cable")
    project.build()
    assert project.query("from feed_balance") == records(project) == []
    assert project.query("select count(*) from main_qingxi_store.archive") == [(0,)]
