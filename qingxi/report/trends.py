"""Volumes by day, and the days that stand out."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import median

from qingxi.reading import Row

DAYS_SHOWN = 90
NEIGHBOUR_DAYS, LEAST_NEIGHBOURS = 7, 3
UNUSUAL_RATIO, LEAST_DIFFERENCE = 1.5, 20


@dataclass
class Trend:
    days: list[date]
    rows_read: list[int]
    rows_removed: list[int]
    unusual: list[Row]
    rows_not_shown: int


def trend(volumes: list[Row]) -> Trend | None:
    """`volumes` have feed, day, rows_read and rows_removed. The period starts and ends with rows that were kept."""
    left: Counter[date] = Counter()
    removed: Counter[date] = Counter()
    by_feed: dict[str, Counter[date]] = defaultdict(Counter)
    for row in volumes:
        if row["day"]:
            read, gone = row["rows_read"] or 0, row["rows_removed"] or 0
            by_feed[row["feed"]][row["day"]] += read
            left[row["day"]] += read - gone
            removed[row["day"]] += gone
    if not +left:
        return None
    last = max(+left)
    first = min(day for day in +left if (last - day).days < DAYS_SHOWN)
    days = [first + timedelta(number) for number in range((last - first).days + 1)]
    rows_read = [left[day] + removed[day] for day in days]
    unusual = [found | {"feed": feed} for feed in sorted(by_feed) for found in unusual_days(by_feed[feed], days)]
    not_shown = sum(row["rows_read"] or 0 for row in volumes) - sum(rows_read)
    return Trend(days, rows_read, [removed[day] for day in days], unusual, not_shown)


def unusual_days(rows: Counter[date], days: list[date]) -> list[Row]:
    """Each day of one feed is judged by the median of the days around it. A day with no rows counts too."""
    began = min((day for day in days if rows[day]), default=date.max)
    own = [day for day in days if day >= began]
    found = []
    for day in own:
        around = [rows[other] for other in own if 0 < abs((other - day).days) <= NEIGHBOUR_DAYS]
        if len(around) >= LEAST_NEIGHBOURS:
            low, high = sorted([rows[day], median(around)])
            if high > low * UNUSUAL_RATIO and high - low >= LEAST_DIFFERENCE:
                found.append({"day": day, "rows": rows[day], "usual": round(median(around))})
    return found
