"""Times whole processes, as a user would meet them."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


@dataclass(frozen=True)
class Run:
    seconds: float
    peak_gb: float
    output: str


def timed(*command: object, cwd: Path | None = None, **env: str) -> Run:
    with tempfile.TemporaryFile("w+") as log:
        began = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), cwd=cwd, env=os.environ | env, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        log.seek(0)
        output = log.read()
    if status:
        sys.exit(f"{command} failed:\n{output[-3000:]}")
    return Run(seconds, usage.ru_maxrss / 2**20, output)


def build(folder: Path, feeds: dict[str, object], *, fresh: bool = True, **env: str) -> Run:
    """A plain `dbt build`, tests included, into folder/warehouse.duckdb. A fresh one also parses the project anew."""
    if fresh:
        shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True, exist_ok=True)
    return timed(
        *(Path(sys.executable).with_name("dbt"), "build", "--vars", json.dumps({"feeds": feeds})),
        cwd=folder,
        QINGXI_DB=str(folder / "warehouse.duckdb"),
        DBT_PROJECT_DIR=str(ROOT),
        DBT_PROFILES_DIR=str(ROOT),
        DBT_TARGET_PATH=str(folder / "target"),
        DBT_LOG_PATH=str(folder / "logs"),
        **env,
    )
