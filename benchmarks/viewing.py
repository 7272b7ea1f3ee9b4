"""Times `dbt build` on viewing logs beside the Polars and PySpark peers, and checks that the results agree.

Usage: python benchmarks/viewing.py [CASE ...] [--rows 20000000] [--repeats 3] [--folder DIR]

Run it on an idle machine. The logs are made once and kept in the folder.
"""

import argparse
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import duckdb
import log_forms
from timing import ROOT, Run, build, timed

SAME_ROWS = {
    "gbk": log_forms.as_gbk,
    "parquet": log_forms.as_parquet,
    "small-files": log_forms.as_small_files,
    "gzip": log_forms.as_gzip,
    "jsonl": log_forms.as_jsonl,
    "quoted": log_forms.as_quoted,
    "padded": log_forms.as_padded,
    "chinese-dates": log_forms.with_chinese_dates,
    "milliseconds": log_forms.with_milliseconds,
    "shuffled": log_forms.as_shuffled,
}
OTHER_ROWS = {
    "duplicates": log_forms.with_duplicates,
    "date-and-clocks": log_forms.with_date_and_clocks,
    "play-ids": log_forms.with_play_ids,
    "many-titles": log_forms.with_many_titles,
}
QUERIES = {
    "a day's hours by channel": """select channel_name, sum(duration_seconds) / 3600 from viewing_records
        where started_at >= '2025-03-01' and started_at < '2025-03-02' group by all""",
    "one terminal's records": "select * from viewing_records where terminal_id = '8280000000079190'",
    "the first ten records": "select * from viewing_records limit 10",
}


class Bench:
    def __init__(self, folder: Path, rows: int, repeats: int) -> None:
        self.folder, self.rows, self.repeats = folder, rows, repeats
        self.warehouse = folder / "build" / "warehouse.duckdb"

    def log(self, name: str, write: Callable[[Path], object]) -> Path:
        out = self.folder / name
        if not out.exists():
            (unfinished := out.with_suffix(".tmp")).mkdir(parents=True, exist_ok=True)
            write(unfinished)
            unfinished.rename(out)
        return out

    def plain(self, rows: int, seed: int = 1, day: str = "2025-03-01") -> Path:
        maker = ROOT / "benchmarks" / "make_log.py"
        return self.log(f"csv-{rows}-{seed}", lambda out: timed(sys.executable, maker, out, rows, seed, "--day", day))

    def median(self, name: str, run: Callable[[], Run]) -> Run:
        runs = [run() for _ in range(self.repeats)]
        seconds, peak = statistics.median(each.seconds for each in runs), max(each.peak_gb for each in runs)
        print(f"{name:<44}{seconds:8.1f} s{peak:7.1f} GB", flush=True)
        return Run(seconds, peak, runs[-1].output)

    def ours(self, log: Path, memory: str = "80%", **settings: object) -> Run:
        feeds: dict[str, object] = {"log": {"files": str(log), **settings}}
        return self.median(
            f"qingxi {log.name}", lambda: build(self.warehouse.parent, feeds, QINGXI_MEMORY_LIMIT=memory)
        )

    def query(self, sql: str) -> list[tuple[object, ...]]:
        with duckdb.connect(self.warehouse, read_only=True) as connection:
            return connection.execute(sql).fetchall()

    def totals(self) -> str:
        return self.query("select count(*) || ' ' || sum(duration_seconds) from viewing_records")[0][0]

    def against(self, peer: str, rows: int) -> None:
        log = self.plain(rows)
        ours, script = self.ours(log), ROOT / "benchmarks" / f"peer_{peer}.py"
        theirs = self.median(f"{peer} {log.name}", lambda: timed(sys.executable, script, log, self.folder / "peer"))
        if self.totals() not in theirs.output:
            sys.exit(f"The results differ: qingxi gives {self.totals()}, and {peer} printed {theirs.output[-200:]}")
        print(f"  {theirs.seconds / ours.seconds:.2f} times the speed of {peer}; both give {self.totals()}")

    def polars(self) -> None:
        self.against("polars", 2 * self.rows)

    def spark(self) -> None:
        self.against("spark", self.rows)

    def formats(self) -> None:
        source = self.plain(self.rows)
        plain, expected = self.ours(source), self.totals()
        for name, query in QUERIES.items():
            began = time.perf_counter()
            self.query(query)
            print(f"  {name}: {time.perf_counter() - began:.2f} s")
        for name, write in (SAME_ROWS | OTHER_ROWS).items():
            run = self.ours(self.log(f"{name}-{self.rows}", lambda out, write=write: write(out, source)))
            if name in SAME_ROWS and self.totals() != expected:
                sys.exit(f"The results differ: {name} gives {self.totals()}, and CSV {expected}")
            print(f"  {run.seconds / plain.seconds:.2f} times as long as CSV")

    def heartbeats(self) -> None:
        rows = self.rows * 5 // 2
        log = self.log(f"heartbeats-{rows}", lambda out: log_forms.heartbeats(out, rows))
        self.ours(log, shape="heartbeats", heartbeat_seconds=60)

    def terminal(self) -> None:
        for rows in (100_000, 1_000_000):
            self.ours(self.log(f"one-terminal-{rows}", lambda out, rows=rows: log_forms.one_terminal(out, rows)))

    def small(self) -> None:
        self.ours(self.plain(10_000))

    def bounded(self) -> None:
        """Ten days in one build, because the generator cannot hold them in memory at once."""
        days = [self.plain(self.rows, seed=day, day=f"2025-03-{day:02}") for day in range(1, 11)]
        self.ours(days[0], memory="4GB")
        self.ours(Path(f"{10 * self.rows}-rows"), memory="4GB", files=list(map(str, days)))


if __name__ == "__main__":
    cases = ["small", "polars", "spark", "formats", "heartbeats", "terminal", "bounded"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=cases, help=", ".join(cases))
    parser.add_argument("--rows", type=int, default=20_000_000)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--folder", type=Path, default=Path(tempfile.gettempdir()) / "qingxi-bench")
    options = parser.parse_args()
    if unknown := set(options.cases) - set(cases):
        parser.error(f"no case is named {', '.join(unknown)}")
    bench = Bench(options.folder.resolve(), options.rows, options.repeats)
    for case in options.cases:
        getattr(bench, case)()
