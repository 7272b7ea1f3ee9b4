"""The routes of docs/installing.md, tried outside the checkout."""

import re
import shutil
import subprocess
import sys

import pytest
from project import BIN, ROOT

LOG = "terminal_id,channel,started_at,ended_at\nT1,中央1台,2025-03-01 19:00:00,2025-03-01 19:30:00\n"


def outside(project, site=None):
    """Leaves the checkout: dbt finds the project in the working folder, and Python finds qingxi in `site`."""
    for name in ("DBT_PROJECT_DIR", "DBT_PROFILES_DIR", "DBT_TARGET_PATH"):
        del project.env[name]
    project.env["PYTHONPATH"] = str(site or ROOT)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A git repository of the files as they stand."""
    folder = tmp_path_factory.mktemp("repository")
    listed = subprocess.check_output(["git", "ls-files", "-zco", "--exclude-standard"], cwd=ROOT, text=True)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com"]
    for arguments in (["init", "-qb", "main"], ["add", "."], ["commit", "-qm", "Snapshot"]):
        subprocess.run([*git, *arguments], cwd=folder, check=True)
    return folder


def test_the_wheel_gives_a_project_that_cleans_the_samples_and_then_a_file(project, repository, tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    project.run(sys.executable, "-m", "pip", "install", "--no-deps", "--target", site, f"git+{repository.as_uri()}")
    outside(project, site)
    project.qingxi("init", ".")
    assert str(site) in (project.folder / "packages.yml").read_text()

    project.run(BIN / "dbt", "build")
    assert project.query("select count(*) > 0 from viewing_records") == [(True,)]

    project.write("data/a.csv", LOG)
    settings = project.folder / "dbt_project.yml"
    settings.write_text(re.sub("^#    ", "    ", settings.read_text(), flags=re.M))
    project.run(BIN / "dbt", "build")
    assert project.query("select feed, channel_code from viewing_records") == [("my_logs", "2100001001")]
    assert project.query("select feed from feed_balance") == [("my_logs",)]


def test_an_existing_project_feeds_a_model_and_builds_on_the_records(project, repository):
    packages, variables = re.findall("```yaml\n(.*?)```", (ROOT / "docs/installing.md").read_text(), re.S)
    project.write("packages.yml", packages.replace("URL_OF_THIS_REPOSITORY", repository.as_uri()))
    project.write("dbt_project.yml", f"name: host\nprofile: host\n{variables}")
    project.write("profiles.yml", "host: {target: dev, outputs: {dev: {type: duckdb, path: warehouse.duckdb}}}")
    project.write("seeds/raw_logs.csv", LOG)
    project.write("models/box_logs.sql", "select * from {{ ref('raw_logs') }}")
    project.write("models/minutes.sql", "select sum(duration_seconds) / 60 from {{ ref('viewing_records') }}")
    for name in ("regions", "channels", "rules", "commits"):
        project.write(f"models/{name}.sql", "select 'theirs' as owner")
    outside(project)
    project.run(BIN / "dbt", "deps")
    output = project.run(BIN / "dbt", "build")
    assert project.query("from minutes") == [(30,)]
    assert project.query("from rules") == [("theirs",)]
    assert "unit_test" not in output
