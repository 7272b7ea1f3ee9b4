"""Gathers the quality report."""

from typing import Any

from qingxi.reading import Reader
from qingxi.report import charts, ledger, viewing, water
from qingxi.report.trends import trend


def gather(reader: Reader, feed: str | None) -> dict[str, Any]:
    reader.check_feed(feed)
    domains = ledger.domains(reader, feed)
    for domain in domains:
        kinds = {row["kind"] for row in domain["feeds"]}
        has_logs = "viewing" in kinds and viewing.VIEWS.issubset(reader.tables)
        domain["viewing"] = viewing.sections(reader, feed, domain["steps"]) if has_logs else None
        has_series = domain["name"] == "water" and "water_series" in reader.tables
        domain["series"] = water.series(reader, feed) if has_series else []
        if has_logs:
            days = domain["viewing"]["trend"]
        else:
            days = trend(ledger.loads_by_day(reader, [row["feed"] for row in domain["feeds"]]))
        domain["trend"] = days if days and len(days.days) > 1 else None
        domain["trend_chart"] = domain["trend"] and charts.days_chart(domain["trend"])
    return {
        "feed": feed,
        "domains": domains,
        "balance": ledger.totals([domain["balance"] for domain in domains]),
        "files": ledger.files(reader, feed),
    }
