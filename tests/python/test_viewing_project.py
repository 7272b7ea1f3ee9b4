"""The samples, the dbt unit tests and the lineage site."""

import json
import re

import pytest
from project import ROOT

# The first needs clean_from, and the second a line of a megabyte. A repeated header is no row, so nothing counts it.
NOT_COUNTED_IN_SAMPLES = [("line_too_long",), ("outside_range",), ("repeated_header",)]


@pytest.fixture(scope="module")
def samples(module_project):
    module_project.build("--target", "qingxi_test")
    return module_project


def artifact(project, name):
    return json.loads((project.folder / "target" / f"{name}.json").read_text())


def test_the_samples_trigger_every_rule_that_defaults_can(samples):
    unused = "select rule from rules where standard = 'GY/T 418' except select rule from rule_counts order by 1"
    assert samples.query(unused) == NOT_COUNTED_IN_SAMPLES
    assert samples.query("select rows_read from feed_balance where feed = 'sample_damaged'") == [(3,)]
    assert samples.query("select row_count from rule_counts where rule = 'incident_detected'") == [(60,)]
