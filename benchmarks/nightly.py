"""Times a nightly `dbt build` on the first day, on the last, and on a night with nothing new.

Usage: python benchmarks/nightly.py [--days 31] [--rows 1000000] [--catch-up]

Run it on an idle machine. Every timed build finds dbt's parse already cached, as a nightly one does.
"""

import argparse
import datetime as dt
import sys
import tempfile
from pathlib import Path

import duckdb
from timing import ROOT, build, timed

FIRST_DAY = dt.date(2025, 3, 1)


def main(days: int, rows: int, catch_up: bool, folder: Path) -> None:
    logs, project = folder / "logs", folder / "build"
    feeds: dict[str, object] = {"log": {"files": str(logs), "optional": True}}

    def night(name: str) -> float:
        run = build(project, feeds, fresh=False)
        print(f"{name:<44}{run.seconds:8.1f} s{run.peak_gb:7.1f} GB", flush=True)
        return run.seconds

    build(project, feeds)
    idle = night("no data at all: dbt's own cost")
    (project / "warehouse.duckdb").unlink()
    seconds = []
    for number in range(1, days + 1):
        day = FIRST_DAY + dt.timedelta(days=number - 1)
        timed(sys.executable, ROOT / "benchmarks" / "make_log.py", logs / str(day), rows, number, "--day", day)
        if not catch_up or number in (1, days - 1, days):
            seconds.append(night(f"up to day {number}"))
    nothing_new = night("nothing new")

    with duckdb.connect(project / "warehouse.duckdb", read_only=True) as connection:
        ((read,),) = connection.execute("select rows_read from feed_balance").fetchall()
    print(f"  {read:,} rows in {(project / 'warehouse.duckdb').stat().st_size / 1e9:.2f} GB")
    print(f"  day {days} takes {seconds[-1] / seconds[0]:.2f} times as long as day 1")
    print(f"  nothing new takes {nothing_new / idle:.2f} times as long as no data at all")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=31)
    parser.add_argument("--rows", type=int, default=1_000_000, help="in each day")
    parser.add_argument("--catch-up", action="store_true", help="load the days in between in one build")
    with tempfile.TemporaryDirectory() as scratch:
        main(**vars(parser.parse_args()), folder=Path(scratch))
