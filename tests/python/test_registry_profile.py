from datetime import datetime

import pyarrow as pa
import pyarrow.parquet
import yaml
from click.testing import CliRunner
from project import ROOT

from qingxi.cli import main
from qingxi.intake.formats import unpack
from qingxi.settings.registry import RegistryFeed, Rules


def profile(*arguments, exit_code=0):
    result = CliRunner().invoke(main, ["profile", *map(str, arguments)])
    assert result.exit_code == exit_code, result.output
    return result.output


def table_of(draft):
    tables = yaml.safe_load(draft)["vars"]["tables"]
    Rules(tables=tables)
    return tables["my_table"]


def test_profile_measures_and_advises(tmp_path):
    rows = [f"0{n:03};2025/{n % 12 + 1}/1;{n}万元;{n if n > 4 else ''};{'男' if n > 1 else ''}" for n in range(1, 21)]
    path = tmp_path / "grants.csv"
    path.write_text("\n".join(["年度名单;;;;", "Code;Paid On;金额;months;性别", *rows]), encoding="gb18030")
    draft = profile(path, "--important", "性别")
    assert table_of(draft) == {
        "key": "code",
        "columns": {
            "code": {"headers": "Code", "length": 4},
            "paid_on": {"headers": "Paid On", "type": "date", "action": "warn"},
            "金额": {"type": "amount", "action": "warn"},
            "months": {"type": "integer", "action": "warn"},
            "性别": {"type": "sex", "action": "warn"},
        },
    }
    assert "# grants.csv: 20 rows" in draft
    assert "12 distinct; from 2025/1/1 to 2025/12/1" in draft
    assert "20.0% missing; 16 distinct; from 5 to 20; patterns 99 69%, 9 31%\n        # Gaps: drop it" in draft
    assert "# Gaps: fill it by calculation" in draft


def test_a_profile_shows_no_private_number():
    draft = profile(ROOT / "samples/registry/civil_affairs.jsonl")
    table = table_of(draft)
    assert table["columns"]["person_id"]["type"] == "id_number"
    assert "key" not in table  # one person comes twice
    assert "512099" not in draft
    assert "0000" not in draft


def test_odd_headers_stay_data(tmp_path):
    headers = ["a'); drop table x; --", "feed", "1st", "no", "{{ x }}", "b\u2028c: d", "#", "A B", "a_b"]
    path = tmp_path / "odd.csv"
    path.write_text(",".join(headers) + "\n" + ",".join("x" * len(headers)), encoding="utf-8")
    columns = table_of(profile(path))["columns"]
    assert [rules.get("headers", name) for name, rules in columns.items()] == headers
    assert columns["a_b"] == {}  # a build would give a column of this name the header a_b, whatever it declares


def test_a_draft_keeps_codes_and_declares_only_what_a_build_can_read(tmp_path):
    header, rows = "id,postcode,note,note", [f"A{n:02},{'610000' if n else '010020'},x,y" for n in range(20)]
    (tmp_path / "joined.csv").write_text("\n".join([header, *rows[:9], header, *rows[9:]]))
    draft = profile(tmp_path / "joined.csv")
    assert table_of(draft) == {"key": "id", "columns": {"id": {"length": 3}, "postcode": {}}}
    assert "20 rows" in draft
    assert "several columns are named note" in draft
    (tmp_path / "cut.jsonl").write_text('{"n": 1}\n{"n": 2}\n{"n": ')
    assert table_of(profile(tmp_path / "cut.jsonl"))["columns"]["n"]["type"] == "integer"


def test_only_int96_times_get_a_zone(tmp_path):
    path, times = tmp_path / "times.parquet", pa.table({"at": [datetime(2025, 3, 1)]})
    for is_int96, zone in [(True, "UTC"), (False, None)]:
        pyarrow.parquet.write_table(times, path, use_deprecated_int96_timestamps=is_int96)
        feed = RegistryFeed(**yaml.safe_load(profile(path))["vars"]["feeds"]["my_table"])
        assert feed.timezone == zone
        assert [table.header for table in unpack(path, feed)] == [["at"]]


def test_an_empty_file_is_named(tmp_path):
    (tmp_path / "empty.csv").touch()
    assert "empty.csv: it has no rows" in profile(tmp_path / "empty.csv", exit_code=1)
