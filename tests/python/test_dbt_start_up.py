"""The shortcuts of the package dbt_qingxi give what dbt gives without them."""

import pytest
from dbt.clients.jinja import get_rendered
from dbt.compilation import inject_ctes_into_sql
from dbt.contracts.graph.nodes import InjectedCTE, ModelNode, SeedNode
from dbt.contracts.graph.unparsed import UnparsedModelUpdate
from dbt_common.clients.jinja import MacroFuzzEnvironment, get_template, render_template
from mashumaro.jsonschema import build_json_schema

from qingxi import dbt_shortcuts

CTES = [InjectedCTE(id="one", sql=" one as (select 1)"), InjectedCTE(id="two", sql=" two as (select 2)")]


@pytest.mark.parametrize(
    "sql",
    [
        "with a as (select 1) select * from a\n",
        "\n-- with it's notes\n\n-- 6.1\nwith a as (\n  select 1\n),\nb as (with c as (select 2) from c)\nfrom a, b",
        "with recursive a as (select 1) select * from a",
        "/* first */ WITH a AS (select 1) select * from a",
        "select * from (with a as (select 1) select * from a)",
        "-- with a as\nselect 1",
        "with a as (select ';') select * from a",
    ],
)
@pytest.mark.parametrize("ctes", [CTES, []], ids=["two", "none"])
def test_ephemeral_models_are_injected_as_dbt_would(sql, ctes):
    assert dbt_shortcuts.inject_ctes_at_opening(sql, ctes) == inject_ctes_into_sql(sql, ctes)


@pytest.mark.parametrize("described", [ModelNode, SeedNode, UnparsedModelUpdate])
def test_json_schemas_are_the_same(described, monkeypatch):
    expected = build_json_schema(described).to_dict()
    monkeypatch.setattr("mashumaro.jsonschema.schema._default", dbt_shortcuts.plain_default)
    assert build_json_schema(described).to_dict() == expected


@pytest.mark.parametrize("compiles_once", [False, True])
def test_a_cached_template_renders_anew_in_each_context_and_environment(compiles_once, monkeypatch):
    monkeypatch.setattr(MacroFuzzEnvironment, "_parse", dbt_shortcuts.parse_template_once)
    compile_template = dbt_shortcuts.compile_template_once if compiles_once else dbt_shortcuts.compile_template
    monkeypatch.setattr(MacroFuzzEnvironment, "compile", compile_template)
    source = "{% set seen = [] %}{% do seen.append(n) %}{{ (seen | sum + '1' | as_number | int) | as_number }}"

    def rendered(n, native=False):
        return render_template(get_template(source, {"n": n}, native=native), {"n": n})

    assert [rendered(1), rendered(2), rendered(3, native=True), rendered(4)] == ["2", "3", 4, "5"]


@pytest.mark.parametrize(
    "text", ["", " 台 ", "010", "true", "[1]", "'a'", "a }} %} #}", "a\n", "a\r\nb", "a\u2028", "{# a #}b", "{{ n }}"]
)
def test_yaml_values_render_as_dbt_would(text):
    expected = get_rendered(text, {"n": 1}, native=True)
    assert dbt_shortcuts.render_unless_plain(text, {"n": 1}, native=True) == expected
