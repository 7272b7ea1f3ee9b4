"""The same cleaning as a tuned Polars script: the fastest thing a user could write instead.

Usage: python peer_polars.py LOG_DIR OUT_DIR

Reads what make_log.py writes. Writes clean.parquet and rejected.parquet, and prints the clean
rows and seconds, which the project's result must equal. It keeps no change log and runs no checks.
"""

import sys
from pathlib import Path

import polars as pl

MAX_SECONDS = 86_400
CUT_GAP = 1
FORMATS = ["%Y-%m-%d %H:%M:%S", "%Y%m%d%H%M%S", "%Y/%m/%d %H:%M:%S"]
terminal, content, start, end = map(pl.col, ["terminal_id", "content", "start", "end"])


def seconds(log: pl.DataFrame, column: str) -> pl.Series:
    """Try each format only on what the earlier ones could not read."""
    parsed = log[column].str.to_datetime(FORMATS[0], strict=False, cache=False)
    for pattern in FORMATS[1:]:
        left = parsed.is_null().arg_true()
        if len(left):
            parsed = parsed.scatter(left, log[column].gather(left).str.to_datetime(pattern, strict=False))
    return parsed.dt.epoch("s")


def changed(*columns: pl.Expr) -> pl.Expr:
    return pl.any_horizontal(column.ne_missing(column.shift()) for column in columns)


def running_max(value: pl.Expr, first_of_group: pl.Expr) -> pl.Expr:
    """A running maximum by group, on sorted rows, without the cost of a grouping."""
    lift = first_of_group.cum_sum().cast(pl.Int64) * 2**33
    return (value + lift).cum_max() - lift


def merge(spans: pl.DataFrame) -> tuple[pl.DataFrame, pl.DataFrame]:
    spans = spans.sort("terminal_id", "content", "start", "end").with_columns(first=changed(terminal, content))
    spans = spans.with_columns(reach=running_max(end, pl.col("first")))
    spans = spans.with_columns(head=pl.col("first") | (start > pl.col("reach").shift() + CUT_GAP))
    last = pl.col("head").shift(-1, fill_value=True)
    merged = (
        spans.filter("head")
        .select("row", "terminal_id", "content", "start")
        .with_columns(end=spans.filter(last)["reach"])
    )
    reason = pl.when(changed(terminal, content, start, end)).then(pl.lit("merged")).otherwise(pl.lit("duplicate"))
    return merged, spans.with_columns(reason=reason).filter(~pl.col("head")).select("row", "reason")


def trim(spans: pl.DataFrame) -> tuple[pl.DataFrame, pl.DataFrame]:
    spans = spans.sort("terminal_id", "start", "end", "content", descending=[False, False, True, False])
    spans = spans.with_columns(wins=changed(terminal, start))
    losers = spans.filter(~pl.col("wins")).select("row", reason=pl.lit("same_start"))
    spans = spans.filter("wins").with_columns(first=changed(terminal))
    spans = spans.with_columns(
        next=pl.when(terminal == terminal.shift(-1)).then(start.shift(-1)),
        reach=running_max(end, pl.col("first")),
    ).with_columns(cluster=(pl.col("first") | (start >= pl.col("reach").shift())).cum_sum())
    heads = spans.select("row", "start", end=pl.min_horizontal(end, "next"))
    # Where a record ends inside an earlier one, the latest record still running resumes.
    inner = spans.filter(end < pl.col("reach"))
    nested = spans.join(inner.select("cluster").unique(), on="cluster", how="semi")
    resumed = (
        inner.select("cluster", at=end)
        .unique()
        .join(nested.select("cluster", "row", "start", "end"), on="cluster")
        .filter(start <= pl.col("at"), end >= pl.col("at"))
    )
    hidden_by = resumed.filter(end == pl.col("at")).group_by("cluster", "at").agg(closed=start.max())
    resumed = (
        resumed.filter(end > pl.col("at"))
        .sort("start")
        .unique(["cluster", "at"], keep="last")
        .join(hidden_by, on=["cluster", "at"])
        .filter(start < pl.col("closed"))
        .sort("at")
        .join_asof(
            nested.select("cluster", next=start).sort("next"),
            left_on="at",
            right_on="next",
            by="cluster",
            strategy="forward",
            check_sortedness=False,
        )
        .select("row", start="at", end=pl.min_horizontal(end, "next"))
    )
    return pl.concat([heads, resumed]), losers


def main(log_dir: Path, out: Path) -> None:
    log = pl.read_csv(log_dir / "*.csv", row_index_name="row", infer_schema=False)
    spans = log.select(
        "row",
        pl.when(terminal.is_not_null()).then(terminal.hash()),
        content=pl.coalesce("channel", "program").cast(pl.Categorical).to_physical(),
        start=seconds(log, "started_at"),
        end=seconds(log, "ended_at"),
    ).with_columns(
        reason=pl.when(terminal.is_null() | content.is_null())
        .then(pl.lit("missing_key"))
        .when(start.is_null() | end.is_null())
        .then(pl.lit("unreadable_time"))
        .when(start >= end)
        .then(pl.lit("start_not_before_end"))
        .when(end - start > MAX_SECONDS)
        .then(pl.lit("out_of_range"))
    )
    invalid = spans.filter(pl.col("reason").is_not_null()).select("row", "reason")
    merged, absorbed = merge(spans.filter(pl.col("reason").is_null()).drop("reason"))
    pieces, losers = trim(merged)
    rejected = pl.concat([invalid, absorbed, losers]).sort("row")

    out.mkdir(parents=True, exist_ok=True)
    pieces = pieces.sort("row")  # gathers text in file order, which the cache prefers
    log.drop("started_at", "ended_at")[pieces["row"]].with_columns(
        pl.when(pl.col("behavior") != "live").then(pl.col("playback_rate").cast(pl.Float32).fill_null(1)),
        started_at=pl.from_epoch(pieces["start"]),
        ended_at=pl.from_epoch(pieces["end"]),
        duration_seconds=pieces["end"] - pieces["start"],
    ).write_parquet(out / "clean.parquet", compression="snappy")
    log[rejected["row"]].with_columns(rejected["reason"]).write_parquet(out / "rejected.parquet")
    print(pieces.height, (pieces["end"] - pieces["start"]).sum())


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
