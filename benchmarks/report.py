"""Times `qingxi report` and `qingxi trace` on a built warehouse: python benchmarks/report.py WAREHOUSE"""

import statistics
import sys
import tempfile
from pathlib import Path

import duckdb
from timing import ROOT, timed

RUNS = 3
REPORT_SECONDS, REPORT_BYTES, TRACE_SECONDS = 10, 5_000_000, 3


def median_seconds(page: Path, *arguments: str) -> float:
    runs = [timed(sys.executable, "-m", "qingxi", *arguments, "-o", page, cwd=ROOT) for _ in range(RUNS)]
    seconds = statistics.median(run.seconds for run in runs)
    print(f"{arguments[0]}: {seconds:.1f} s, {runs[0].peak_gb:.1f} GB of memory, {page.stat().st_size / 1e6:.2f} MB")
    return seconds


def main(database: str) -> bool:
    with duckdb.connect(database, read_only=True) as connection:
        [(rows,)] = connection.sql("select sum(rows_read) from feed_balance").fetchall()
        [(terminal,)] = connection.sql("select min(terminal_id) from viewing_rows where rule is not null").fetchall()
    print(f"{rows:,} rows, terminal {terminal}, median of {RUNS} runs")
    with tempfile.TemporaryDirectory() as folder:
        report, trace = Path(folder, "report.html"), Path(folder, "trace.html")
        targets = {
            f"report under {REPORT_SECONDS} s": median_seconds(report, "report", "--database", database)
            < REPORT_SECONDS,
            f"report under {REPORT_BYTES / 1e6:.0f} MB": report.stat().st_size < REPORT_BYTES,
            f"trace under {TRACE_SECONDS} s": median_seconds(trace, "trace", terminal, "--database", database)
            < TRACE_SECONDS,
        }
    for target, is_met in targets.items():
        print(f"{target}: {'met' if is_met else 'MISSED'}")
    return all(targets.values())


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    sys.exit(0 if main(str(Path(sys.argv[1]).resolve())) else 1)
