"""Whatever happens to a build, readers see whole tables, and the next build finishes the work."""

import json
import re
import resource
import signal
import subprocess

import duckdb
import pytest
from project import BIN

HEADER = "terminal_id,channel,started_at,ended_at\n"
VARS = {"feeds": {"cable": {"files": "cable/*.csv"}}}
# Each is the first line of dbt's output that a build does not outlive.
KILL_POINTS = [
    r"START .*\.intake_deliveries ",
    r"OK .*\.intake_deliveries ",
    r"OK .*\.file_store |OK .*\.correction_store ",
    r"START .*\.viewing_row_store ",
    r"OK .*\.viewing_outcome_store ",
    r"OK .*\.ledger_store ",
    r"PASS every_row_has_one_fate ",
    r"START .*\.commits ",
    r"OK .*\.commits ",
    r"START .*\.viewing_records ",
]


class Nights:
    """Every night's today.csv makes one long record longer, and adds one reject. So a mix of two nights shows."""

    def __init__(self, project):
        self.project, self.count = project, 0

    def deliver(self, name=None):
        self.count += 1
        row = f"box,CCTV-1,2025-03-{self.count:02} 00:00:00,2025-03-{self.count + 1:02} 00:00:00\n"
        self.project.write(f"cable/{name or self.count}.csv", f"{HEADER}{row}broken{self.count}\n")

    def published(self):
        """The number of nights that readers see, having checked that every table tells the same."""
        query = self.project.query
        ((nights,),) = query("select duration_seconds / 86400 from viewing_records")
        assert query("from feed_balance") == [("cable", 2 * nights, 1, nights - 1, nights)]
        assert query("select count(*) from rejected_records") == [(nights,)]
        assert query("select count(*) from record_changes where rule = 'cut_joined'") == [(nights - 1,)]
        assert query("select sum(row_count) from rule_counts where action = 'reject'") == [(nights,)]
        return nights

    def start(self, **options):
        command = [BIN / "dbt", "build", "--vars", json.dumps(VARS)]
        project = self.project
        return subprocess.Popen(
            command, cwd=project.folder, env=project.env, stdout=subprocess.PIPE, text=True, **options
        )


@pytest.fixture(scope="module")
def nights(module_project):
    nights = Nights(module_project)
    nights.deliver("today")
    module_project.build(**VARS)
    return nights


def test_a_killed_build_publishes_all_or_nothing(nights):
    for point in KILL_POINTS:
        before = nights.published()
        nights.deliver()
        with nights.start() as build:
            assert any(re.search(point, line) for line in build.stdout), point
            build.kill()
        assert build.returncode == -signal.SIGKILL
        assert nights.published() in (before, nights.count), point
    assert nights.published() == nights.count, "the last builds were killed after their commits"
    outcomes = nights.project.query("select outcome from run_log order by build_id")
    assert ("not published",) in outcomes


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["run"], "only a tested build publishes"),
        (["build", "--empty"], "--empty leaves out the rows"),
        (["build", "--empty", "--select", "viewing_records"], "--empty leaves out the rows"),
        (["build", "--select", "viewing_row_store+"], "this run leaves out"),
        (["build", "--exclude-resource-type", "test"], "this run leaves out"),
    ],
)
def test_only_a_whole_tested_build_publishes(nights, arguments, reason):
    before = nights.published()
    nights.deliver()
    assert reason in nights.project.dbt(*arguments, succeeds=False, **VARS)
    assert nights.published() == before


def test_an_open_reader_is_named_as_the_cause(nights):
    with duckdb.connect(nights.project.database, read_only=True), nights.start() as build:
        output = build.stdout.read()
    assert build.returncode == 2
    assert "is in use: another build is running, or a reader has it open" in output
    assert "Traceback" not in output


def test_a_full_disk_a_failed_test_and_a_broken_file_block_only_while_they_last(nights):
    project, before = nights.project, nights.published()
    folder = project.folder / "cable"
    nights.deliver("today")

    project.write("cable/large.csv", HEADER + "".join(f"{n**7},CCTV-1,junk,junk\n" for n in range(400_000)))
    limit = project.database.stat().st_size
    with nights.start(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))) as build:
        output = build.stdout.read()
    assert "Is its disk full?" in output
    assert "Traceback" not in output
    assert build.returncode != 0
    assert nights.published() == before

    project.write("cable/large.csv", HEADER + "box,CCTV-1,junk,junk\n" * 100)
    project.keep_artifacts()  # `dbt retry` reads the last run's results
    assert "100 of 100 rows are unreadable" in project.build(succeeds=False, **VARS)
    assert "Nothing was published" in project.dbt("retry", succeeds=False, **VARS, max_unreadable_share=1)
    (folder / "large.csv").write_bytes(b"terminal_id\n\x81\xff\x81\xff\n")
    assert "cable/large.csv: its encoding is not clear" in project.build(succeeds=False, **VARS)
    assert nights.published() == before
    assert project.query("select outcome from run_log order by build_id desc limit 2") == [
        ("refused",),
        ("not published",),
    ]
    outcomes = project.query("select outcome from file_log where source_file = 'cable/large.csv' order by build_id")
    assert outcomes[-2:] == [("not published",), ("unreadable",)]

    (folder / "large.csv").unlink()
    project.build(**VARS)
    assert nights.published() == nights.count
    assert project.query("select count(*) from main_qingxi_store.archive") == [(3 * nights.count,)]
    assert project.query("select count(*) from main_qingxi_store.viewing_row_store") == [(2 * nights.count,)]


def test_every_store_and_every_test_of_unpublished_data_blocks_the_commit(project):
    project.keep_artifacts()
    project.dbt("parse")
    manifest = json.loads((project.folder / "target" / "manifest.json").read_text(encoding="utf-8"))
    commits = "model.qingxi.commits"

    def reached(links):
        found, waiting = set(), [commits]
        while waiting:
            waiting += (new := set(links[waiting.pop()]) - found)
            found |= new
        return found

    upstream, published = reached(manifest["parent_map"]), reached(manifest["child_map"])
    unpublished = {
        name: node for name, node in manifest["nodes"].items() if name.startswith("model.") and name not in published
    }
    stores = {name for name, node in unpublished.items() if node["config"]["materialized"] == "incremental"}
    assert stores - upstream == {commits}
    # dbt runs a test before a model only if all the test's parents are upstream of that model.
    gates = {name: set(parents) for name, parents in manifest["parent_map"].items() if name.startswith("test.")}
    gates = {name: parents for name, parents in gates.items() if not parents.isdisjoint(unpublished)}
    assert len(gates) >= 4
    assert {name: parents - upstream for name, parents in gates.items() if parents - upstream} == {}
