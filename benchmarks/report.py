"""Times `qingxi report` and `qingxi trace` on a built warehouse: python benchmarks/report.py WAREHOUSE"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import duckdb

RUNS = 3
REPORT_SECONDS, REPORT_BYTES, TRACE_SECONDS = 10, 5_000_000, 3


def timed(page: Path, *arguments: str) -> float:
    """The median of whole runs of the command, start-up included."""
    walls, began = [], os.times()
    for _ in range(RUNS):
        start = time.perf_counter()
        subprocess.run([sys.executable, "-m", "qingxi", *arguments, "-o", page], check=True, stdout=subprocess.DEVNULL)
        walls.append(time.perf_counter() - start)
    cpu = (sum(os.times()[2:4]) - sum(began[2:4])) / RUNS
    print(f"{arguments[0]}: {statistics.median(walls):.1f} s ({cpu:.1f} s of CPU), {page.stat().st_size / 1e6:.2f} MB")
    return statistics.median(walls)


def main(database: str) -> bool:
    with duckdb.connect(database, read_only=True) as connection:
        [(rows,)] = connection.sql("select sum(rows_read) from feed_balance").fetchall()
        [(terminal,)] = connection.sql("select min(terminal_id) from viewing_rows where rule is not null").fetchall()
    print(f"{rows:,} rows, terminal {terminal}, median of {RUNS} runs")
    with tempfile.TemporaryDirectory() as folder:
        report, trace = Path(folder, "report.html"), Path(folder, "trace.html")
        targets = {
            f"report under {REPORT_SECONDS} s": timed(report, "report", "--database", database) < REPORT_SECONDS,
            f"report under {REPORT_BYTES / 1e6:.0f} MB": report.stat().st_size < REPORT_BYTES,
            f"trace under {TRACE_SECONDS} s": timed(trace, "trace", terminal, "--database", database) < TRACE_SECONDS,
        }
    for target, is_met in targets.items():
        print(f"{target}: {'met' if is_met else 'MISSED'}")
    return all(targets.values())


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    sys.exit(0 if main(sys.argv[1]) else 1)
