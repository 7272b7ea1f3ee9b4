"""The report's viewing sections, from the viewing marts."""

import math
from collections import defaultdict
from datetime import datetime, time, timedelta
from operator import itemgetter
from typing import Any

from qingxi.reading import Reader, Row
from qingxi.report import charts
from qingxi.report.ledger import OF_FEED, totals
from qingxi.report.trends import Trend, trend

VIEWS = {"viewing_impact", "viewing_rows", "viewing_unresolved", "viewing_shared_ids"}
CHANNELS, NAMES, INCIDENTS, POINTS = 12, 12, 100, 1_500


def sections(reader: Reader, feed: str | None, steps: list[Row]) -> dict[str, Any]:
    """Also adds hours to the steps and their rules."""
    # One pass serves both the days and the channels.
    impact = reader.rows(
        f"""select
                grouping(channel_name) = 1 as is_day, feed, day, channel_code, channel_name, rule,
                sum(hours_before) as hours_before, sum(hours_changed) as hours_changed, sum(hours_after) as hours_after,
                sum(rows_read) as rows_read, sum(rows_removed) as rows_removed
            from viewing_impact where {OF_FEED}
            group by grouping sets ((feed, day), (channel_code, channel_name, rule))""",
        feed=feed,
    )
    by_channel = [row for row in impact if not row["is_day"]]
    hours = totals(by_channel, ("hours_before", "hours_after"))
    add_hours(steps, by_channel, hours["hours_before"])
    days = trend([row for row in impact if row["is_day"]])
    listed = incidents(reader, feed)
    return {
        "hours": hours,
        "trend": days,
        "channels": most_changed(by_channel),
        "incidents": listed,
        "starts": days and starts(reader, feed, days, listed),
        "unresolved": unresolved(reader, feed),
        "shared_ids": reader.rows(
            f"""select *, count(*) over () as total from viewing_shared_ids where {OF_FEED}
                order by hours_claimed desc limit {NAMES}""",
            feed=feed,
        ),
    }


def add_hours(steps: list[Row], impact: list[Row], hours: float) -> None:
    changed: dict[str, float] = defaultdict(float)
    for row in impact:
        if row["rule"]:
            changed[row["rule"]] += row["hours_changed"]
    for step in steps:
        for rule in step["rules"]:
            rule["hours"] = changed.pop(rule["rule"], None)
        step["hours"] = sum(rule["hours"] or 0 for rule in step["rules"])
        if step["name"] == "completeness":  # a view that the next tune closes gains its hours with no ledger entry
            step["hours"] += changed.pop("event_closed", 0)
        hours += step["hours"]
        step["hours_left"] = hours


def most_changed(impact: list[Row]) -> list[Row]:
    key = itemgetter("channel_name", "channel_code")  # two cities may each have a channel of one name
    totals = [row for row in impact if row["channel_name"] and not row["rule"]]
    channels: dict[tuple[str, str | None], Row] = {key(row): row | {"rules": []} for row in totals}
    for row in sorted(impact, key=lambda row: (-abs(row["hours_changed"] or 0), row["rule"] or "")):
        if row["channel_name"] and row["hours_changed"]:
            channels[key(row)]["rules"].append(row)
    changed = [channel for channel in channels.values() if channel["rules"]]
    return sorted(changed, key=lambda row: (-abs(row["hours_after"] - row["hours_before"]), row["channel_name"]))[
        :CHANNELS
    ]


def incidents(reader: Reader, feed: str | None) -> list[Row]:
    if "viewing_incidents" not in reader.tables:
        return []
    return reader.rows(
        f"""select *, count(*) over () as total from viewing_incidents
            where $feed::varchar is null or coalesce(feed, $feed) = $feed and (
                platform is null
                or platform in (select coalesce(settings::json ->> 'platform', feed) from live_files where feed = $feed)
            )
            order by started_at desc, status limit {INCIDENTS}""",
        feed=feed,
    )


def starts(reader: Reader, feed: str | None, days: Trend, listed: list[Row]) -> Row:
    """Of rows as received. Over a long period, each point is the busiest of several minutes."""
    first, minutes = datetime.combine(days.days[0], time()), len(days.days) * 1440
    counted = reader.rows(
        f"""select (epoch_us(started_at) - epoch_us($first)) // 60000000 as minute, count(*) as starts
            from viewing_rows where {OF_FEED} and started_at >= $first and started_at < $last
            group by all order by all""",
        feed=feed,
        first=first,
        last=first + timedelta(minutes=minutes),
    )
    width = math.ceil(minutes / POINTS) if len(days.days) > 2 else 1
    points = [0] * math.ceil(minutes / width)
    for row in counted:
        points[row["minute"] // width] = max(points[row["minute"] // width], row["starts"])
    peak = max(counted, key=lambda row: row["starts"], default={"minute": 0, "starts": 0})
    return {
        "chart": charts.starts_chart(points, first, timedelta(minutes=width), listed),
        "minutes_a_point": width,
        "peak": peak["starts"],
        "peak_at": first + timedelta(minutes=peak["minute"]),
    }


def unresolved(reader: Reader, feed: str | None) -> dict[str, list[Row]]:
    rows = reader.rows(
        f"""select rule, name, sum(hours) as hours, sum(records) as records, count(*) over (partition by rule) as total
            from viewing_unresolved where {OF_FEED} group by rule, name
            qualify row_number() over (partition by rule order by sum(hours) desc, name) <= {NAMES}
            order by rule, hours desc, name""",
        feed=feed,
    )
    return {rule: [row for row in rows if row["rule"] == rule] for rule in dict.fromkeys(row["rule"] for row in rows)}
