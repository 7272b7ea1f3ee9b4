"""Times a build of generated readings against loading the same files into a plain DuckDB table."""

import argparse
import os
import tempfile
import time
from pathlib import Path

import duckdb
from timing import build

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


def generate(folder: Path, rows: int) -> str:
    folder.mkdir(exist_ok=True)
    for number in range(FILES):
        bounds = {"first": rows * number // FILES, "last": rows * (number + 1) // FILES}
        duckdb.sql(READINGS, params=bounds).write_csv(str(folder / f"{number}.csv"))
    return str(folder / "*.csv")


def cpu_seconds() -> float:
    return sum(os.times()[:4])


def measure(folder: Path, rows: int, memory_limit: str) -> None:
    files = {"tiny": generate(folder / "tiny_files", 100), "full": generate(folder / "full_files", rows)}
    seconds, cpu = {}, {}

    began, cpu_before = time.perf_counter(), cpu_seconds()
    with duckdb.connect(folder / "plain.duckdb", config={"memory_limit": memory_limit}) as plain:
        plain.execute("set enable_progress_bar = false")
        plain.execute("create or replace table readings as from read_csv(?)", [files["full"]])
    seconds["plain"], cpu["plain"] = time.perf_counter() - began, cpu_seconds() - cpu_before

    # dbt's start-up is what a build of 100 rows takes.
    for name, pattern in files.items():
        cpu_before = cpu_seconds()
        feeds: dict[str, object] = {"readings": {"kind": "water_readings", "files": pattern}}
        run = build(folder / name, feeds, QINGXI_MEMORY_LIMIT=memory_limit)
        seconds[name], cpu[name] = run.seconds, cpu_seconds() - cpu_before

    with duckdb.connect(folder / "full" / "warehouse.duckdb", read_only=True) as warehouse:
        print(warehouse.sql("from feed_balance"))
    for name, title in [("plain", "plain load"), ("tiny", "dbt start-up"), ("full", "whole build")]:
        print(f"{title:14}{seconds[name]:8.1f} s{cpu[name]:8.1f} s of CPU")
    by_wall, by_cpu = ((clock["full"] - clock["tiny"]) / clock["plain"] for clock in (seconds, cpu))
    print(f"build less start-up: {by_wall:.1f} times the plain load ({by_cpu:.1f} by CPU); the target is 5")
    print(f"peak memory of the build: {run.peak_gb:.1f} GB, with DuckDB limited to {memory_limit}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=20_000_000)
    parser.add_argument("--memory-limit", default=os.environ.get("QINGXI_MEMORY_LIMIT", "4GB"))
    parser.add_argument("--folder", type=Path, help="keep the files and warehouses in this folder")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        work = (options.folder or Path(scratch)).resolve()
        work.mkdir(parents=True, exist_ok=True)
        measure(work, options.rows, options.memory_limit)
