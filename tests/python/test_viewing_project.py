"""The samples, the dbt unit tests and the lineage site."""

import functools
import json
import re

import duckdb
import pytest
from project import ROOT

# The first needs clean_from, and the second a line of a megabyte. A repeated header is no row, so nothing counts it.
NOT_COUNTED_IN_SAMPLES = [("line_too_long",), ("outside_range",), ("repeated_header",)]
DRAWN_MODELS = """() => {
    const graph = [...document.querySelectorAll("*")].find(element => element._cyreg)?._cyreg.cy;
    const models = graph?.nodes(":visible").map(node => node.id()).filter(id => id.startsWith("model."));
    return models?.length && models;
}"""


@pytest.fixture(scope="module")
def samples(module_project):
    module_project.keep_artifacts()
    module_project.build("--target", "qingxi_test")
    return module_project


def artifact(project, name):
    return json.loads((project.folder / "target" / f"{name}.json").read_text())


def test_the_samples_trigger_every_rule_that_defaults_can(samples):
    unused = (
        "select rule from rule_catalogue where standard = 'GY/T 418' except select rule from rule_counts order by 1"
    )
    assert samples.query(unused) == NOT_COUNTED_IN_SAMPLES
    assert samples.query("select rows_read from feed_balance where feed = 'sample_damaged'") == [(3,)]
    assert samples.query("select row_count from rule_counts where rule = 'incident_detected'") == [(60,)]


@pytest.mark.parametrize("shift", ["started_at + interval 1 second", "ended_at"], ids=["overlap", "no length"])
def test_the_data_test_finds_a_planted_fault(samples, shift):
    check = (samples.folder / "target/compiled/qingxi/tests/viewing/viewing_records_are_sound.sql").read_text()
    pieces = "main_qingxi_store.viewing_piece_store"
    with duckdb.connect(samples.database) as warehouse:
        assert warehouse.sql(check).fetchall() == []
        warehouse.begin()  # and never committed
        warehouse.execute(f"insert into {pieces} select * replace ({shift} as started_at) from {pieces} limit 1")
        assert warehouse.sql(check).fetchall() != []


def test_every_unit_test_ran(samples):
    declared = artifact(samples, "manifest")["unit_tests"]
    passed = {
        result["unique_id"] for result in artifact(samples, "run_results")["results"] if result["status"] == "pass"
    }
    assert declared and set(declared) <= passed


@pytest.fixture(scope="module")
def site(samples):
    samples.qingxi("lineage", "--", "--no-compile", "--target", "qingxi_test")
    return samples.folder / "lineage.html"


def test_the_lineage_site_traces_a_model_to_its_ends(samples, site, browser):
    page, parents = browser.new_context(offline=True).new_page(), artifact(samples, "manifest")["parent_map"]

    @functools.cache
    def lineage(node):
        return {node}.union(*map(lineage, parents[node]))

    page.goto(f"{site.as_uri()}#!/overview?g_v=1&g_i=%2Bviewing_records", timeout=120_000)
    drawn = page.wait_for_function(DRAWN_MODELS, timeout=120_000).json_value()
    assert set(drawn) == {node for node in lineage("model.qingxi.viewing_records") if node.startswith("model.")}


def test_the_lineage_site_describes_everything(samples, site):
    manifest, catalog = artifact(samples, "manifest"), artifact(samples, "catalog")
    nodes = {name: node for name, node in manifest["nodes"].items() if node["resource_type"] in ("model", "seed")}
    macros = {name: macro for name, macro in manifest["macros"].items() if macro["package_name"] == "qingxi"}
    missing = [name for name, node in (nodes | macros).items() if not node["description"]]
    for name, table in catalog["nodes"].items():
        described = {column for column, about in nodes[name]["columns"].items() if about["description"]}
        # A registry store's field__type columns come from the user's YAML, and the model's description covers them.
        columns = [column for column in table["columns"] if not (".registry_" in name and "__" in column)]
        missing += [f"{name}.{column}" for column in columns if column not in described]
    assert len(catalog["nodes"]) > 40
    assert not missing, " ".join(sorted(missing))
    assert "doc.qingxi.__overview__" in manifest["docs"]


def test_the_manual_maps_every_rule_to_models_that_exist():
    manual = (ROOT / "docs/viewing.md").read_text(encoding="utf-8")
    named = set(re.findall(r"`(\w+)`", manual[manual.index("## From clause") :]))
    rules = (ROOT / "seeds/viewing/viewing_rules.csv").read_text(encoding="utf-8").splitlines()[1:]
    assert {line.split(",")[0] for line in rules} <= named
    assert {name for name in named if name.startswith("viewing_")} <= {
        path.stem for path in ROOT.glob("models/**/*.sql")
    }
