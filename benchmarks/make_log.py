"""Write a synthetic day of set-top-box viewing records, with the usual faults mixed in.

Usage: python make_log.py OUT_DIR ROWS [SEED] [--day YYYY-MM-DD]        (needs numpy>=2.1 and polars)

Rows arrive in order of their end time, as a collector writes them, in files of a million rows.
"""

import argparse
from datetime import datetime
from pathlib import Path

import numpy as np
import polars as pl

DAY = datetime(2025, 3, 1)
ROWS_PER_TERMINAL = 36
ROWS_PER_FILE = 1_000_000
PLACES = "湖南 浙江 江苏 东方 北京 广东 山东 安徽 天津 辽宁 深圳 湖北 四川 河南 江西 重庆"
CHANNELS = [
    *(f"CCTV-{n}" for n in range(1, 18)),
    *(f"{place}卫视" for place in PLACES.split()),
    *(f"社区频道{n}" for n in range(1, 88)),
]
REGIONS = ["440103", "440104", "440105", "440106", "440111", "440303", "440304", "440305", "999999"]


def viewing(rows: int, rng: np.random.Generator) -> pl.DataFrame:
    """Faultless records: each terminal watches one thing at a time."""
    terminals = max(rows // ROWS_PER_TERMINAL, 1)
    terminal = np.sort(rng.integers(0, terminals, rows))
    seconds = np.clip(rng.lognormal(5.2, 1.4, rows), 3, 14_400).astype(np.int64)
    pause = np.where(rng.random(rows) < 0.08, rng.integers(600, 9_000, rows), 0)
    popularity = 1 / np.arange(1, len(CHANNELS) + 1) ** 1.1
    power_on = np.clip(rng.normal(45_000, 12_000, terminals), 0, 80_000).astype(np.int64)
    return (
        pl.DataFrame(
            {
                "terminal": terminal,
                "seconds": seconds,
                "step": seconds + pause,
                "power_on": power_on[terminal],
                "live": rng.random(rows) < 0.8,
                "pick": rng.choice(len(CHANNELS), rows, p=popularity / popularity.sum()),
                "title": rng.zipf(1.3, rows) % 50_000,
            }
        )
        .with_columns(end=pl.col("power_on") + pl.col("step").cum_sum().over("terminal"))
        .select("terminal", "live", "pick", "title", "end", start=pl.col("end") - pl.col("seconds"))
    )


def with_time_faults(log: pl.DataFrame, rng: np.random.Generator) -> pl.DataFrame:
    log = log.with_columns(dice=rng.random(log.height), by=rng.integers(1, 60, log.height))
    dice, start, end, by = pl.col("dice"), pl.col("start"), pl.col("end"), pl.col("by")
    middle = (start + end) // 2
    cut = log.filter(dice.is_between(0.10, 0.11)).with_columns(start=middle)
    repeated = log.filter(dice.is_between(0.20, 0.22))
    rival = log.filter(dice.is_between(0.30, 0.303)).with_columns(
        pick=(pl.col("pick") + 1) % len(CHANNELS), title=pl.col("title") + 1, end=end + by - 30
    )
    log = log.with_columns(
        end=pl.when(dice < 0.03)
        .then(end + by)  # closed late
        .when(dice < 0.035)
        .then(end + by * 60)  # close event lost
        .when(dice < 0.04)
        .then(start - by + 1)  # ends before it starts
        .when(dice.is_between(0.10, 0.11))
        .then(middle)
        .otherwise(end)
    )
    return pl.concat([log, cut, repeated, rival]).sort("end")


def as_text(log: pl.DataFrame, day: datetime) -> pl.DataFrame:
    dice, live, terminal = pl.col("dice"), pl.col("live"), pl.col("terminal")

    def clock(column: str) -> pl.Expr:
        moment = pl.lit(day) + pl.duration(seconds=column)
        return (
            pl.when(terminal % 50 == 0)
            .then(moment.dt.strftime("%Y%m%d%H%M%S"))
            .when(terminal % 50 == 1)
            .then(moment.dt.strftime("%Y/%-m/%-d %-H:%M:%S"))
            .otherwise(moment.dt.strftime("%Y-%m-%d %H:%M:%S"))
        )

    return log.select(
        terminal_id=pl.when(~dice.is_between(0.40, 0.402)).then(
            pl.format("8280{}", (terminal * 7_919 % 10**12).cast(pl.String).str.zfill(12))
        ),
        behavior=pl.when(live).then(pl.lit("live")).otherwise(pl.lit("on_demand")),
        channel=pl.when(live).then(pl.lit(pl.Series(CHANNELS)).gather(pl.col("pick"))),
        program=pl.when(~live).then(pl.format("剧集{}", "title")),
        region=pl.lit(pl.Series(REGIONS)).gather(terminal % len(REGIONS)),
        started_at=pl.when(dice.is_between(0.50, 0.502)).then(pl.lit("--")).otherwise(clock("start")),
        ended_at=clock("end"),
        playback_rate=pl.when(~live & (terminal % 3 == 0)).then(pl.lit("1.5")),
    )


def main(out: Path, rows: int, seed: int, day: datetime = DAY) -> None:
    rng = np.random.default_rng(seed)
    log = with_time_faults(viewing(rows, rng), rng)
    out.mkdir(parents=True, exist_ok=True)
    for number, part in enumerate(log.iter_slices(ROWS_PER_FILE)):
        as_text(part, day).write_csv(out / f"part-{number:03}.csv")
    print(f"{log.height} rows in {out}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("rows", type=int)
    parser.add_argument("seed", type=int, nargs="?", default=1)
    parser.add_argument("--day", type=datetime.fromisoformat, default=DAY)
    main(**vars(parser.parse_args()))
