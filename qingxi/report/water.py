"""The water series that cleaning touched most, before and after."""

from qingxi.reading import Reader, Row
from qingxi.report import charts
from qingxi.report.ledger import OF_FEED

KEYS = ("feed", "station_id", "sample_point", "indicator")
SERIES, BUCKETS, LEAST_READINGS = 4, 700, 5


def series(reader: Reader, feed: str | None) -> list[Row]:
    chosen = reader.rows(
        f"""select
                {", ".join(KEYS)}, min(unit) as unit, count(*) as readings, count(rule) as touched,
                min(measured_at) as first, max(measured_at) as last
            from water_series where {OF_FEED} and measured_at is not null
            group by all having touched > 0 and readings >= {LEAST_READINGS} and first < last
            order by touched desc, {", ".join(KEYS)} limit {SERIES}""",
        feed=feed,
    )
    return [one | {"chart": charts.series_chart(buckets(reader, one))} for one in chosen]


def buckets(reader: Reader, one: Row) -> list[Row]:
    """Each slice of time keeps its extremes, so that no spike is lost in a long series."""
    return reader.rows(
        f"""select
                min(measured_at) as moment, min(value_after) as low, max(value_after) as high,
                arg_max(value_before, abs(value_before)) filter (value_after is null) as removed,
                max(value_after) filter (value_after is distinct from value_before) as changed,
                max(value_after) filter (rule is not null and value_after = value_before) as flagged
            from water_series
            where measured_at is not null and {" and ".join(f"{key} is not distinct from ${key}" for key in KEYS)}
            group by floor((epoch(measured_at) - epoch($first)) / (epoch($last) - epoch($first)) * {BUCKETS})
            order by moment""",
        **{key: one[key] for key in (*KEYS, "first", "last")},
    )
