"""A faulty declaration is refused, with its place."""

import pytest
import yaml
from project import ROOT

from qingxi.errors import UserError
from qingxi.settings.plan import validated
from qingxi.settings.registry import Rules

FAULTS = {
    "columns: {a: {requierd: true}}": "tables.t.columns.a: unknown rule requierd; did you mean required?",
    "{colums: {a: }}": "tables.t: unknown rule colums; did you mean columns?",
    "columns: {a: {type: dat}}": "tables.t.columns.a: unknown type dat; did you mean date?",
    "columns: {a: {action: nulify}}": "tables.t.columns.a: unknown action nulify; did you mean nullify?",
    "columns: {a: {action: {pattern: clamp}}}": "pattern cannot clamp",
    "columns: {a: {type: number, fill: meen}}": "tables.t.columns.a.fill: unknown rule meen; did you mean mean?",
    "columns: {a: {type: number, range: {mini: 1}}}": "tables.t.columns.a.range: unknown rule mini",
    "columns: {a: {type: date, range: {min: soon}}}": "tables.t.columns.a: range: Conversion Error",
    "columns: {a: {range: {min: 1}}}": "range needs one of the types",
    "columns: {a: {pattern: '('}}": "tables.t.columns.a: pattern: ",
    "columns: {a: {values: [010]}}": "values: put 8 in quotes",
    "columns: {a: {references: person}}": "tables.t.columns.a.references: no table person; did you mean persons?",
    "columns: {a: {type: integer, references: persons}}": "persons needs a key of one column, of this column's type",
    "columns: {a: {fill: {from: b}}}": "tables.t: columns.a.fill: no column b",
    "columns: {a: {type: age}}": "from must name a column of type date",
    "columns: {'a\"; drop': }": "not made of letters",
    "columns: {feed: }": "feed is taken",
    "{key: cod, columns: {code: }}": "tables.t: key: no column cod; did you mean code?",
    "{key: a, columns: {a: {action: warn}}}": "a faulty key can only reject its row",
    "{columns: {a: }, conditions: {c: b > 1}}": 'tables.t: conditions.c: Binder Error: Referenced column "b"',
    "{columns: {a: }, exclude: {c: a >}}": "tables.t: exclude.c: sql does not parse",
}


@pytest.mark.parametrize(("table", "message"), FAULTS.items())
def test_a_fault_names_its_place(table, message):
    with pytest.raises(UserError) as refusal:
        validated(Rules, {"tables": {"t": yaml.safe_load(table)}}, "Vars")
    assert message in str(refusal.value)


def test_the_shipped_tables_meet_the_schema():
    tables = {}
    for name in ("tables", "sample_tables"):
        macro = (ROOT / f"macros/registry/{name}.sql").read_text(encoding="utf-8")
        tables |= yaml.safe_load(macro.partition("{%- endset")[0].rpartition("-%}")[2])
    assert list(validated(Rules, {"tables": tables}, "Vars").tables) == ["persons", "organizations", "sample_grants"]
