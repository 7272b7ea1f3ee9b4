"""Makes the warehouse that test_operations_format.py opens: python tests/python/make_stored_format.py

Run it once for each new format version, and keep the fixtures of the earlier ones.
"""

import hashlib
import lzma
import shutil
import tempfile
from pathlib import Path

import duckdb
import yaml
from project import ROOT, Project

from qingxi.commands.remove import compact
from qingxi.intake.warehouse import FORMAT_VERSION

FIXTURES = Path(__file__).with_name("warehouses")
HEADER = "terminal_id,channel,started_at,ended_at\n"


def sample_feeds(project):
    """Every domain's samples, declared as a user's own."""
    shutil.copytree(ROOT / "samples", project.folder / "samples")
    feeds = {}
    for listing in sorted(project.folder.glob("samples/*/feeds.yml")):
        for name, feed in yaml.safe_load(listing.read_text(encoding="utf-8"))["feeds"].items():
            patterns = feed["files"] if isinstance(feed["files"], list) else [feed["files"]]
            if not feed.get("kind", "").startswith("sample_"):  # such a table exists only while the samples run
                feeds[name] = feed | {"files": [f"samples/{listing.parent.name}/{pattern}" for pattern in patterns]}
    return feeds


def fill(project):
    project.env["QINGXI_OPERATOR"] = "fixture"
    feeds = sample_feeds(project) | {"nightly": {"files": "nightly/*"}}
    feeds["mended"] = {"kind": "corrections", "files": "mended.csv"}
    cut, dateless = "cut,CCTV-1,2025-03-01 23:00:00,2025-03-01 23:59:59\n", "mended,CCTV-1,2025-03-01 08:00:00,\n"
    log = HEADER + cut + dateless + "old,CCTV-1,2025-02-01 08:00:00,2025-02-01 09:00:00\n"
    project.write("nightly/1.csv", log)
    sha256 = hashlib.sha256(log.encode()).hexdigest()
    project.write("mended.csv", f"file_hash,source_line,corrected_by,ended_at\n{sha256},3,Li,2025-03-01 09:00:00\n")
    project.build(feeds=feeds)
    project.qingxi("remove", "--feed", "nightly", "--before", "2025-03-01", "--no-compact")
    with duckdb.connect(project.database) as connection:
        connection.execute("drop schema main_qingxi_work cascade")
    compact(project.database)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        fill(project := Project(folder))
        FIXTURES.mkdir(exist_ok=True)
        (FIXTURES / f"format_{FORMAT_VERSION}.duckdb.xz").write_bytes(lzma.compress(project.database.read_bytes()))
