"""Charts as inline SVG. They hold only numbers and dates: names and legends are HTML, where they are escaped."""

import io
from datetime import datetime, timedelta
from typing import Any

from markupsafe import Markup
from matplotlib import dates, rc_context
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, StrMethodFormatter

from qingxi.reading import Row
from qingxi.report.trends import Trend

# As in style.css.
KEPT, MERGED, REJECTED, SUSPECT, INK, GRID = "#2b7a78", "#6c8ebf", "#c8553d", "#e0a030", "#5b6670", "#e6e9ec"
DATE_FORMATS = ["%Y", "%Y-%m", "%m-%d", "%H:%M", "%H:%M", "%H:%M:%S"]
FIRST_DATE_FORMATS = ["%Y", "%Y-%m", "%m-%d", "%m-%d", "%H:%M", "%H:%M"]


def new_axes(height: float, counts: bool = True) -> Any:
    axes = Figure(figsize=(11, height)).add_axes((0.07, 0.3 / height, 0.905, 1 - 0.42 / height))
    axes.spines[["top", "right", "left"]].set_visible(False)
    axes.spines["bottom"].set_color(INK)
    axes.tick_params(colors=INK, labelsize=9)
    axes.tick_params(axis="y", length=0)
    axes.grid(axis="y", color=GRID)
    axes.set_axisbelow(True)
    axes.yaxis.set_major_locator(MaxNLocator(4, integer=counts))
    axes.yaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}" if counts else "{x:,.10g}"))
    return axes


def with_time_axis(axes: Any) -> Any:
    locator = dates.AutoDateLocator(minticks=4, maxticks=14)  # type: ignore[no-untyped-call]
    axes.xaxis.set_major_locator(locator)
    formatter = dates.ConciseDateFormatter(  # type: ignore[no-untyped-call]
        locator, formats=DATE_FORMATS, zero_formats=FIRST_DATE_FORMATS, show_offset=False
    )
    axes.xaxis.set_major_formatter(formatter)
    return axes


def as_svg(axes: Any) -> Markup:
    text = io.StringIO()
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "qingxi"}):
        metadata = dict.fromkeys(["Creator", "Date", "Format", "Type"])
        axes.figure.savefig(text, format="svg", transparent=True, metadata=metadata)
    return Markup(text.getvalue()[text.getvalue().index("<svg") :])


def days_chart(trend: Trend) -> Markup:
    axes = new_axes(2.2)
    places = range(len(trend.days))
    kept = [read - removed for read, removed in zip(trend.rows_read, trend.rows_removed, strict=True)]
    axes.bar(places, kept, color=KEPT)
    axes.bar(places, trend.rows_removed, bottom=kept, color=REJECTED)
    tallest = max(trend.rows_read)
    for day in sorted({found["day"] for found in trend.unusual}):
        place = trend.days.index(day)
        axes.plot(place, trend.rows_read[place] + tallest * 0.07, "v", color=SUSPECT, gid=f"unusual-{day}")
    labelled = places[:: len(places) // 15 + 1]
    axes.set_xticks(labelled, [f"{trend.days[place]:%m-%d}" for place in labelled])
    axes.set(xlim=(-0.7, max(len(places), 10) - 0.3), ylim=(0, tallest * 1.15))
    return as_svg(axes)


def starts_chart(starts: list[int], first: datetime, step: timedelta, incidents: list[Row]) -> Markup:
    axes = with_time_axis(new_axes(2.4))
    edges = [first + step * place for place in range(len(starts) + 1)]
    axes.fill_between(edges, [*starts, starts[-1]], step="post", color=KEPT, linewidth=0.6)
    for incident in incidents:
        colour = SUSPECT if incident["status"] == "suspect" else REJECTED
        axes.axvspan(incident["started_at"], incident["ended_at"], color=colour, alpha=0.25, linewidth=5, zorder=0.8)
    axes.set(xlim=(edges[0], edges[-1]), ylim=(0, max(*starts, 1) * 1.1))
    return as_svg(axes)


def series_chart(buckets: list[Row]) -> Markup:
    axes = with_time_axis(new_axes(1.8, counts=False))
    kept = [bucket for bucket in buckets if bucket["low"] is not None]
    axes.plot(
        [bucket["moment"] for bucket in kept for _ in range(2)],
        [bucket[edge] for bucket in kept for edge in ("low", "high")],
        color=KEPT,
        linewidth=1.2,
    )
    for mark, shape, colour in [("removed", "x", REJECTED), ("changed", "o", MERGED), ("flagged", "^", SUSPECT)]:
        marked = [bucket for bucket in buckets if bucket[mark] is not None]
        axes.plot(
            [each["moment"] for each in marked], [each[mark] for each in marked], shape, color=colour, markersize=5
        )
    return as_svg(axes)
