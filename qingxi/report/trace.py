"""Gathers one terminal's rows and records, day by day."""

from collections import defaultdict
from datetime import date, datetime, time, timedelta
from typing import Any

from qingxi.errors import UserError
from qingxi.reading import Reader, Row
from qingxi.report.timeline import Timeline, timeline

DAYS_SHOWN, ROWS_A_DAY, CLOSE_UPS = 3, 3_000, 60
DAY, CUT = timedelta(days=1), timedelta(seconds=1)
OF_TERMINAL = "terminal_id = $terminal and ($platform::varchar is null or platform = $platform)"

# A removed row counts for a day at most. One that claims to end in 2099 would otherwise fill every later day.
COUNTED_ENDS = {
    "rows": "if(rule is null or ended_at is null, ended_at, least(ended_at, started_at + interval 1 day))",
    "records": "ended_at",
}


def gather(reader: Reader, terminal: str, day: date | None, platform: str | None) -> dict[str, Any]:
    if "viewing_rows" not in reader.tables:
        raise UserError("This warehouse has no viewing logs, so there is no terminal to trace.")
    # A shared id may have millions of rows, so they stay in DuckDB until the days are chosen.
    for table, end in COUNTED_ENDS.items():
        reader.rows(
            f"""create or replace temp table traced_{table} as
                select *, {end} as counted_end from viewing_{table} where {OF_TERMINAL}""",
            terminal=terminal,
            platform=platform,
        )
    known = reader.rows(
        """select platform, started_at::date as day, bool_or(rule is null) as has_records
           from traced_rows group by all order by has_records, day nulls first, platform"""
    )
    if not known:
        where = f" on the platform {platform}" if platform else ""
        raise UserError(f"No row{where} has the terminal {terminal}. Ids are text: case and leading zeros count.")

    dates = list(dict.fromkeys(row["day"] for row in reversed(known) if row["day"]))
    shown = [day] if day else sorted(dates[:DAYS_SHOWN])
    rules = {rule["rule"]: rule for rule in reader.rows("from rule_catalogue")}
    platforms = sorted({row["platform"] for row in known})
    days = [found for name in platforms for each in shown if (found := one_day(reader, name, each, rules))]
    if day and not days:
        span = f"Its rows start from {min(dates)} to {max(dates)}." if dates else "None of its rows has a date."
        raise UserError(f"The terminal {terminal} has no viewing on {day}. {span}")

    undated = reader.rows(
        f"from traced_rows where started_at is null order by source_file, source_line limit {ROWS_A_DAY}"
    )
    explain(undated, [], rules)
    add_texts(reader, undated + [row for each in days for row in each["rows"]])
    return {"terminal": terminal, "days": days, "undated": undated, "other_days": sorted(set(dates) - set(shown))}


def one_day(reader: Reader, platform: str, day: date, rules: dict[str, Row]) -> Row | None:
    first = datetime.combine(day, time())
    of_day = "platform = $platform and started_at < $last and (started_at >= $first or {end} > $first)"
    rows, records = (
        reader.rows(
            f"""select *, count(*) over () as total from traced_{table} where {of_day.format(end=end)}
                order by started_at, ended_at desc, source_file, source_line limit {ROWS_A_DAY}""",
            platform=platform,
            first=first,
            last=first + DAY,
        )
        for table, end in [("rows", "greatest(counted_end, record_ended_at)"), ("records", "ended_at")]
    )
    if not rows:
        return None
    explain(rows, records, rules)
    close_ups = [group for group in touching(rows) if any(row["is_different"] for row in group)]
    return {
        "platform": platform,
        "day": day,
        "rows": rows,
        "records": records,
        "seconds_before": seconds_within(rows, first),
        "seconds_after": seconds_within(records, first),
        "differences": sum(row["is_different"] for row in rows),
        "timeline": drawn(rows, first),
        "close_ups": [{"rows": group, "timeline": drawn(group, first)} for group in close_ups[:CLOSE_UPS]],
        "close_ups_not_shown": max(len(close_ups) - CLOSE_UPS, 0),
    }


def explain(rows: list[Row], records: list[Row], rules: dict[str, Row]) -> None:
    """Gives each row its fate, the records that it became and the rules that touched it."""
    by_line = defaultdict(list)
    for record in records:
        by_line[record["feed"], record["source_file"], record["source_line"]].append(record)
    for row in rows:
        # Deliveries may share a file name, so a record must also lie within its row's reach.
        candidates = [] if row["rule"] else by_line[row["feed"], row["source_file"], row["source_line"]]
        row["pieces"] = [each for each in candidates if row["started_at"] <= each["started_at"] <= reach(row)]
        flags = [row["rule"]] if row["rule"] else sorted({flag for each in row["pieces"] for flag in each["flags"]})
        row["rules"] = [rules[flag] for flag in flags]
        if row["rule"]:
            row["fate"] = "merged" if rules[row["rule"]]["action"] == "merge" else "rejected"
        elif [(each["started_at"], each["ended_at"]) for each in row["pieces"]] == [
            (row["started_at"], row["ended_at"])
        ]:
            row["fate"] = "kept"
        else:
            row["fate"] = "changed"
            if not row["ended_at"] and "view_capped" not in flags:  # an event, whose view the next one ended
                row["rules"].append(rules["event_closed"])
        row["is_different"] = row["fate"] != "kept"


def reach(row: Row) -> datetime:
    moment: datetime = max(filter(None, [row["started_at"], row["counted_end"], row["record_ended_at"]]))
    return moment


def touching(rows: list[Row]) -> list[list[Row]]:
    """Runs of rows that overlap, or were joined."""
    groups: list[list[Row]] = []
    reached = datetime.min
    for row in rows:
        if not groups or row["started_at"] >= reached + (CUT * 2 if row["fate"] == "merged" else timedelta()):
            groups.append([])
        groups[-1].append(row)
        reached = max(reached, reach(row))
    return groups


def drawn(rows: list[Row], first: datetime) -> Timeline:
    return timeline(rows, [piece for row in rows for piece in row["pieces"]], first, first + DAY)


def seconds_within(spans: list[Row], first: datetime) -> int:
    lengths = [
        min(span["counted_end"], first + DAY) - max(span["started_at"], first) for span in spans if span["ended_at"]
    ]
    return sum(max(int(length.total_seconds()), 0) for length in lengths)


def add_texts(reader: Reader, rows: list[Row]) -> None:
    """Rejected rows are shown as they came."""
    found = reader.rows(
        """select feed, file_hash, source_line, left(raw, 300) as raw from rejected_records
           where source_line in (select unnest($lines::bigint[]))""",
        lines=sorted({row["source_line"] for row in rows if row["fate"] == "rejected"}),
    )
    texts = {(each["feed"], each["file_hash"], each["source_line"]): each["raw"] for each in found}
    for row in rows:
        row["raw"] = texts.get((row["feed"], row["file_hash"], row["source_line"]))
