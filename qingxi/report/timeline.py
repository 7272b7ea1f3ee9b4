"""Places rows and records along a time axis, in percent of its width."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from qingxi.reading import Row

TICK_SECONDS = (1, 5, 10, 30, 60, 120, 300, 600, 900, 1_800, 3_600, 7_200, 10_800)
TICKS, LANES = 10, 8


@dataclass
class Timeline:
    ticks: list[tuple[float, str]]
    before: list[list[Row]]
    after: list[list[Row]]


def timeline(rows: list[Row], records: list[Row], earliest: datetime, latest: datetime) -> Timeline:
    """Spans are clipped to the day from `earliest` to `latest`."""

    def seconds(span: Row) -> tuple[int, int]:
        ends = [span["started_at"], max(span["started_at"], span["counted_end"] or span["started_at"])]
        start, end = (int((min(max(moment, earliest), latest) - earliest).total_seconds()) for moment in ends)
        return start, end

    edges = [edge for span in rows + records for edge in seconds(span)]
    step = next(step for step in TICK_SECONDS if max(edges) - min(edges) <= step * TICKS)
    first = min(edges) // step * step
    last = max(-(-max(edges) // step) * step, first + step)

    def place(second: int) -> float:
        return round(100 * (second - first) / (last - first), 3)

    def in_lanes(spans: list[Row]) -> list[list[Row]]:
        """Each span takes the first lane that is free. Beyond the last lane, they pile up."""
        lanes: list[list[Row]] = [[]]
        for span in sorted(spans, key=lambda span: span["started_at"]):
            left, right = map(place, seconds(span))
            lane = next((lane for lane in lanes if not lane or lane[-1]["right"] <= left), None)
            if lane is None and len(lanes) < LANES:
                lanes.append([])
            (lanes[-1] if lane is None else lane).append({"span": span, "left": left, "right": right})
        return lanes

    clock = "%H:%M" if step >= 60 else "%H:%M:%S"
    ticks = [(place(at), (earliest + timedelta(seconds=at)).strftime(clock)) for at in range(first, last + 1, step)]
    return Timeline(ticks, in_lanes(rows), in_lanes(records))
