"""The shortcuts of the package dbt_qingxi give what dbt gives without them."""

import pytest
from dbt.contracts.graph.nodes import InjectedCTE

from dbt_qingxi import inject_ctes, inject_ctes_at_opening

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
    assert inject_ctes_at_opening(sql, ctes) == inject_ctes(sql, ctes)
