"""Times a build of generated readings against loading the same files into a plain DuckDB table."""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

ROOT = Path(__file__).resolve().parents[1]
SERIES = 1000
FILES = 10

# 200 stations report five indicators every 15 minutes. About 1% of the rows are faulty or repeated.
READINGS = f"""
    with drawn as (
        select
            n,
            n % 5 + 1 as kind,
            hash(n, 'fault') % 1000 as fault,
            timestamp '2022-01-01' + n // {SERIES} * interval 15 minute as measured_at,
            [40, 320, 0.4, 0.6, 7.4][kind] * (
                1 + [0.3, -0.05, 0.05, 0.05, 0.005][kind] * sin(n // {SERIES} * pi() / 48 + n % {SERIES})
                + 0.02 * (hash(n, 'noise') % 1000 / 1000 - 0.5)
            ) as value
        from range($first, $last) as numbers (n)
    )
    select
        printf('S%05d', n % {SERIES} // 5) as station_id,
        measured_at,
        ['flow', 'pressure', 'turbidity', 'free_chlorine', 'ph'][kind] as indicator,
        case
            when fault < 4 then '--'
            when fault = 4 then '-9999'
            when fault = 5 then 'ERR'
            else cast(round(if(fault = 6, value * 4, value), 3) as text)
        end as value,
        ['m3/h', 'kPa', 'NTU', 'mg/L', null][kind] as unit
    from (select *, unnest(range(if(fault between 7 and 9, 2, 1))) from drawn)
"""


@contextmanager
def timed(figures: dict[str, float]) -> Iterator[None]:
    started, before = time.perf_counter(), sum(os.times()[:4])
    yield
    figures.update(seconds=time.perf_counter() - started, cpu_seconds=sum(os.times()[:4]) - before)


def generate(folder: Path, rows: int) -> None:
    folder.mkdir()
    for number in range(FILES):
        bounds = {"first": rows * number // FILES, "last": rows * (number + 1) // FILES}
        duckdb.sql(READINGS, params=bounds).write_csv(str(folder / f"{number}.csv"))


def build(folder: Path, memory_limit: str) -> dict[str, float]:
    environment = os.environ | {
        "QINGXI_DB": str(folder.with_suffix(".duckdb")),
        "QINGXI_MEMORY_LIMIT": memory_limit,
        "DBT_TARGET_PATH": str(folder.parent / "target"),
        "DBT_LOG_PATH": str(folder.parent / "logs"),
    }
    feeds = {"feeds": {"readings": {"kind": "water_readings", "files": str(folder / "*.csv")}}}
    command = [str(Path(sys.executable).with_name("dbt")), "build", "--quiet", "--vars", json.dumps(feeds)]
    figures: dict[str, float] = {}
    with timed(figures):
        subprocess.run(command, cwd=ROOT, env=environment, check=True)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=20_000_000)
    parser.add_argument("--memory-limit", default=os.environ.get("QINGXI_MEMORY_LIMIT", "4GB"))
    parser.add_argument("--folder", type=Path, help="keep the files and warehouses in this new folder")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.folder or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        generate(folder / "full", options.rows)
        generate(folder / "tiny", 100)
        plain: dict[str, float] = {}
        with timed(plain), duckdb.connect(folder / "plain.duckdb", config={"memory_limit": options.memory_limit}) as db:
            db.execute("create table readings as from read_csv(?)", [str(folder / "full" / "*.csv")])
        # What dbt costs whatever the data is measured by building 100 rows. Both builds parse the project afresh.
        start_up = build(folder / "tiny", options.memory_limit)
        full = build(folder / "full", options.memory_limit)
        with duckdb.connect(folder / "full.duckdb", read_only=True) as db:
            print(db.sql("from feed_balance"))

    for name, figures in [("plain load", plain), ("dbt start-up", start_up), ("whole build", full)]:
        print(f"{name:14}{figures['seconds']:8.1f} s{figures['cpu_seconds']:8.1f} s of CPU")
    wall, cpu = ((full[clock] - start_up[clock]) / plain[clock] for clock in ("seconds", "cpu_seconds"))
    print(f"build less start-up: {wall:.1f} times the plain load ({cpu:.1f} by CPU); the target is 5")
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"peak memory of the build: {peak / 1e9:.1f} GB, with DuckDB limited to {options.memory_limit}")


if __name__ == "__main__":
    main()
