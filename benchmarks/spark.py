"""Times `dbt build --target spark` against a hand-written PySpark job, and checks it against DuckDB row by row.

Needs the extras bench and spark, and Java 17.
"""

import argparse
import json
import shutil
import sys
import tempfile
from pathlib import Path

import duckdb
from timing import ROOT, build, timed

COMPARED = ["viewing_records", "rejected_records", "feed_balance"]
SLOWEST = 12
EXPORT = f"""
from pyspark.sql import SparkSession
local = {{"spark.driver.host": "127.0.0.1", "spark.ui.enabled": "false", "spark.driver.memory": "4g"}}
spark = SparkSession.builder.config(map=local).enableHiveSupport().getOrCreate()
for view in {COMPARED}:
    spark.table(f"qingxi.{{view}}").write.parquet(view)
"""


def differences(folder: Path, view: str) -> int:
    ours, theirs = f"from {view}", f"from '{folder / 'spark' / view}/*.parquet'"
    with duckdb.connect(folder / "duckdb" / "warehouse.duckdb", read_only=True) as connection:
        unmatched = f"({ours} except all {theirs}) union all ({theirs} except all {ours})"
        return int(connection.sql(f"select count(*) from ({unmatched})").fetchall()[0][0])


def main(folder: Path, rows: int) -> None:
    log, work = folder / f"csv-{rows}-1", folder / "spark"
    if not log.exists():
        timed(sys.executable, ROOT / "benchmarks" / "make_log.py", log, rows, 1)
    feeds: dict[str, object] = {"log": {"files": str(log)}}
    ours = build(work, feeds, DBT_TARGET="spark", QINGXI_SPARK_MEMORY="12g")
    print(f"qingxi on Spark {ours.seconds:8.1f} s", flush=True)
    results = json.loads((work / "target" / "run_results.json").read_text())["results"]
    for result in sorted(results, key=lambda result: -result["execution_time"])[:SLOWEST]:
        print(f"  {result['unique_id'].split('.')[2]:<36}{result['execution_time']:8.1f} s")
    peer = timed(sys.executable, ROOT / "benchmarks" / "peer_spark.py", log, work / "peer")
    print(f"PySpark job     {peer.seconds:8.1f} s; qingxi takes {ours.seconds / peer.seconds:.2f} times as long")
    print(f"qingxi on DuckDB{build(folder / 'duckdb', feeds).seconds:8.1f} s", flush=True)
    timed(sys.executable, "-c", EXPORT, cwd=work)
    if differing := {view: count for view in COMPARED if (count := differences(folder, view))}:
        sys.exit(f"Rows that the engines do not share: {differing}")
    print(f"Both engines give the same {', '.join(COMPARED)}")
    shutil.rmtree(work)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=20_000_000)
    parser.add_argument("--folder", type=Path, default=Path(tempfile.gettempdir()) / "qingxi-bench")
    options = parser.parse_args()
    main(options.folder.resolve(), options.rows)
