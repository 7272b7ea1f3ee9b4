"""Rejected rows go out as a spreadsheet, come back mended, and pass through every rule again."""

import csv
import gzip
import io
import json
from types import SimpleNamespace

import openpyxl
import pytest

HEADER = "terminal_id,channel,program,started_at,ended_at,reason,reason\n"
CABLE = HEADER + (
    "good,CCTV-1,,2025-03-01 08:00:00,2025-03-01 08:30:00,,\n"
    "swapped,CCTV-1,,2025-03-01 10:30:07,2025-03-01 10:00:00,first,second\n"
    'quote,,"三体,2025-03-01 14:00:00,2025-03-01 14:45:00,,\n'
    "short,CCTV-1\n"
    "untouched,CCTV-1\n"
    "surplus,CCTV-1,,2025-03-01 08:00:00,2025-03-01 08:30:00,,,junk\n"
    "still_bad,CCTV-1,,never,2025-03-01 08:30:00,,\n"
    "good,CCTV-2,,2025-03-01 08:20:00,,,\n"
    "twice,CCTV-1,,2025-03-01 08:00:00,,,\n"
    "undone,CCTV-1,,2025-03-01 08:00:00,,,\n"
)
IPTV = (
    "terminal_id;program;started_at;ended_at\n"
    "008280012345678901234;=1+1;2025-03-01 09:00:07;\n"
    "8280012345678901234;片😀名;2025-03-01 09:00:07;\n"
)
JSON_ROW = {
    "terminal_id": "j",
    "channel": "CCTV-1",
    "started_at": "2025-03-01 08:00:00",
    "ended_at": "2025-03-01 09:00:00",
}
LOGS = {
    "cable": {"files": "cable/*.csv"},
    "iptv": {"files": "iptv.csv"},
    "app": {"files": "app.jsonl"},
    "growing": {"files": "growing.csv"},
    "rotated": {"files": "rotated.csv*"},
    "resorted": {"files": "resorted.csv", "load": "replace"},
}
SHEETS = {"mended": {"kind": "corrections", "files": "mended/*"}}
END = {"ended_at": "2025-03-01 11:00:00"}


def mend_workbook(source, target, edits):
    workbook = openpyxl.load_workbook(source)
    header, *rows = workbook.active.rows
    names = [cell.value for cell in header]
    for row in rows:
        for name, value in edits.get(row[names.index("terminal_id")].value, {}).items():
            row[names.index(name)].value = value
    workbook.save(target)


def mend_csv(project, feed, edits, encoding="utf-8"):
    """`edits` has the changes for each row in turn."""
    project.qingxi("corrections", f"{feed}.out.csv", "--feed", feed)
    with (project.folder / f"{feed}.out.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [row | edit for row, edit in zip(csv.DictReader(file), edits, strict=True)]
    writer = csv.DictWriter(text := io.StringIO(), rows[0])
    writer.writeheader()
    writer.writerows(rows)
    project.write(f"mended/{feed}.csv", text.getvalue().encode(encoding, "replace"))


def state(project):
    return SimpleNamespace(
        records=project.query(
            "select feed, terminal_id, program, strftime(started_at, '%X'), strftime(ended_at, '%X'), source_line "
            "from viewing_records order by all"
        ),
        rejects=project.query("select feed, source_line, rule from rejected_records order by all"),
        changes=project.query(
            "select feed, source_line, field, old_value, new_value, changed_by from record_changes "
            "where rule = 'value_corrected' order by all"
        ),
        statuses=project.query("select feed, source_line, corrections_file, status from corrections order by all"),
        parts=dict(project.query("select source_file, part_id from main_qingxi_store.live_files")),
    )


@pytest.fixture(scope="module")
def states(module_project):
    project = module_project
    project.env["QINGXI_OPERATOR"] = "night shift"
    project.write("cable/1.csv", CABLE)
    project.write("cable/2.csv", HEADER + "other,CCTV-1,,2025-03-09 08:00:00,2025-03-09 08:30:00,,\n")
    project.write("iptv.csv", IPTV)
    project.write("app.jsonl", json.dumps(JSON_ROW) + "\n{broken\n")
    project.write("growing.csv", growing := HEADER + "g,CCTV-1,,2025-03-01 08:00:00,,,\nh,CCTV-1,,2025-03-01 08:00:00,")
    project.write("rotated.csv", rotated := HEADER + "r,CCTV-1,,2025-03-01 08:00:00,,,\n")
    project.write("resorted.csv", HEADER + "s,CCTV-1,,2025-03-01 08:00:00,,,\n")
    project.build(feeds=LOGS)
    first = state(project)

    mend_csv(project, "app", [JSON_ROW | {"terminal_id": "j2"}])
    mend_csv(project, "growing", [END, END])
    mend_csv(project, "rotated", [END])
    mend_csv(project, "resorted", [END])
    late_sheet = (project.folder / "mended/rotated.csv").rename(project.folder / "late.csv")
    as_excel_saves = {"terminal_id": "8.28001E+18", "started_at": "2025/3/1 9:00", "ended_at": "2025/3/1 11:00"}
    mend_csv(project, "iptv", [END | {"corrected_by": "王芳"}, as_excel_saves], "gbk")
    project.qingxi("corrections", "cable.xlsx", "--feed", "cable")
    exported, mended = project.folder / "cable.xlsx", project.folder / "mended"
    edits = {
        "swapped": END | {"corrected_by": "Li", "reason (column 7)": 'a "b", c'},
        "quote": {"program": "三体"},
        "short": END | {"started_at": "2025-03-01 08:00:00"},
        "surplus": {"column 8": None},
        "still_bad": {"started_at": "2025-03-01 09:00:00"},
        "good": END,
        "twice": {"ended_at": "2025-03-01 09:00:00"},
    }
    mend_workbook(exported, mended / "cable.xlsx", edits | {"undone": END})
    project.build(feeds=SHEETS)
    alone = state(project)

    mend_workbook(exported, mended / "cable.xlsx", edits)
    mend_workbook(exported, mended / "colleague.xlsx", {"twice": END})
    project.write("growing.csv", growing + "2025-03-01 09:00:00,,\n")
    (project.folder / "rotated.csv").unlink()
    project.write("rotated.csv.gz", gzip.compress(rotated.encode()))
    project.write("resorted.csv", HEADER + "".join(f"{id},CCTV-1,,2025-03-01 08:00:00,,,\n" for id in "ts"))
    late_sheet.rename(mended / "late.csv")
    project.build(feeds=LOGS | SHEETS)
    again = state(project)

    project.build(feeds=LOGS, max_record_seconds=80_000)
    return SimpleNamespace(first=first, alone=alone, again=again, left_out=state(project))


def test_mended_rows_join_their_own_feed_and_meet_every_rule(states):
    assert [record[1:] for record in states.alone.records if record[0] == "cable"] == [
        ("good", None, "08:00:00", "08:20:00", 2),
        ("good", None, "08:20:00", "11:00:00", 9),
        ("other", None, "08:00:00", "08:30:00", 2),
        ("quote", "三体", "14:00:00", "14:45:00", 4),
        ("short", None, "08:00:00", "11:00:00", 5),
        ("surplus", None, "08:00:00", "08:30:00", 7),
        ("swapped", None, "10:30:07", "11:00:00", 3),
        ("twice", None, "08:00:00", "09:00:00", 10),
        ("undone", None, "08:00:00", "11:00:00", 11),
    ]
    assert ("app", "j2", None, "08:00:00", "09:00:00", 2) in states.alone.records
    assert states.alone.rejects == [
        ("cable", 6, "fields_misaligned"),
        ("cable", 8, "start_not_before_end"),
        ("rotated", 2, "time_missing"),
    ]


def test_what_excel_does_to_a_csv_file_is_no_correction(states):
    assert [record[1:5] for record in states.alone.records if record[0] == "iptv"] == [
        ("008280012345678901234", "=1+1", "09:00:07", "11:00:00"),
        ("8280012345678901234", "片😀名", "09:00:07", "11:00:00"),
    ]


def test_the_ledger_shows_who_changed_what(states):
    assert [change[2:] for change in states.alone.changes if change[:2] == ("cable", 3) or change[0] == "iptv"] == [
        ("ended_at", "2025-03-01 10:00:00", "2025-03-01 11:00:00", "Li"),
        ("reason (column 7)", "second", 'a "b", c', "Li"),
        ("ended_at", "", "2025-03-01 11:00:00", "王芳"),
        ("ended_at", "", "2025/3/1 11:00", "night shift"),
    ]


def test_only_corrected_files_are_cleaned_again(states):
    assert states.alone.parts["cable/2.csv"] == states.first.parts["cable/2.csv"]
    assert states.alone.parts["cable/1.csv"] != states.first.parts["cable/1.csv"]
    assert states.again.parts["iptv.csv"] == states.alone.parts["iptv.csv"]


def test_the_latest_edit_wins_and_a_sheet_saved_again_can_undo(states):
    assert ("cable", "twice", None, "08:00:00", "11:00:00", 10) in states.again.records
    assert ("cable", 10, "mended/cable.xlsx#Sheet1", "superseded") in states.again.statuses
    assert ("cable", "swapped", None, "10:30:07", "11:00:00", 3) in states.again.records
    assert ("cable", 11, "time_missing") in states.again.rejects


def test_corrections_follow_a_file_that_grows_or_is_zipped(states):
    assert ("growing", "g", None, "08:00:00", "11:00:00", 2) in states.again.records
    assert ("rotated", "r", None, "08:00:00", "11:00:00", 2) in states.again.records


def test_a_correction_follows_its_row_into_the_file_that_replaces_its_own(states):
    resorted = [record[1:] for record in states.again.records if record[0] == "resorted"]
    assert resorted == [("s", None, "08:00:00", "11:00:00", 3)]


def test_the_correction_of_a_line_that_has_changed_is_listed_and_not_applied(states):
    assert ("growing", 3, "mended/growing.csv", "applied") in states.alone.statuses
    assert ("growing", 3, "mended/growing.csv", "stale") in states.again.statuses
    assert ("mended", 3, "correction_stale") in states.again.rejects
    assert ("growing", "h", None, "08:00:00", "09:00:00", 3) in states.again.records


def test_corrections_outlast_their_feed_when_history_is_cleaned_again(states):
    assert states.left_out.parts["cable/1.csv"] != states.again.parts["cable/1.csv"]
    assert vars(states.left_out) | {"parts": None} == vars(states.again) | {"parts": None}


def test_a_new_export_shows_earlier_edits_and_overwrites_nothing(states, module_project):
    assert "--overwrite" in module_project.qingxi("corrections", "cable.xlsx", "--feed", "cable", succeeds=False)
    module_project.qingxi("corrections", "again.xlsx", "--feed", "cable", "--rule", "start_not_before_end")
    header, row = openpyxl.load_workbook(module_project.folder / "again.xlsx").active.values
    shown = dict(zip(header, row, strict=True))
    assert (shown["started_at"], shown["corrected_by"]) == ("2025-03-01 09:00:00", "night shift")
