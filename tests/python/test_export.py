"""`qingxi export`, and how the commands open a warehouse. A few views stand in for a build."""

import csv
import subprocess
import sys
from datetime import date, datetime
from pathlib import Path

import duckdb
import openpyxl
import pyarrow.parquet
import pytest
from click.testing import CliRunner
from project import ROOT

from qingxi.cli import main

TEXTS = ["=1+1", "+86 138", "-x", "@SUM(A1)", " =1", "＝1", "007", "8280000010167996", "3-4", "1E5", "440103", "-5"]
TEXTS += ['逗号,引号"\n换行', "<script>", "<r><t>a</t>&</r>", "http://example.com", "{=A1}"]


@pytest.fixture
def export(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("QINGXI_DB", raising=False)
    with duckdb.connect("warehouse.duckdb") as connection:
        connection.execute("create table texts as select 'a' as feed, unnest(?) as \"=text\"", [TEXTS])
        connection.execute("""
            create schema main_qingxi_store;
            insert into texts values ('b', 'other');
            create view feed_balance as select distinct feed from texts;
            create view typed as select
                date '1985-07-03' as born, time '08:05:00' as opens, timestamp '2025-03-01 08:05:00' as seen,
                date '1899-01-01' as founded, 9007199254740993 as big, 1.5 as amount, true as ok,
                ['x', 'y'] as flags, {'name': 'a'} as sources, now() as zoned, null::varchar as empty,
                150000000000::decimal(24, 4) as capital, 123456789012.3456::decimal(24, 4) as precise;
            create view registry_people as from typed;
            create view many as from range(1048576);
            create view long as select repeat('x', 32768) as text""")

    def run(*arguments, status=0):
        result = CliRunner().invoke(main, ["export", *arguments], catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return run


def read_csv(name):
    with Path(name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def test_text_stays_text_in_a_workbook(export):
    assert "17 rows" in export("texts", "--feed", "a", "-o", "texts.xlsx")
    cells = openpyxl.load_workbook("texts.xlsx").active["B"]
    assert [cell.value for cell in cells] == ["=text", *TEXTS]
    assert {(cell.data_type, cell.number_format, cell.hyperlink) for cell in cells} == {("s", "@", None)}


def test_excel_can_neither_run_nor_round_a_csv_cell(export, tmp_path):
    export("texts", "--feed", "a")
    assert (tmp_path / "texts.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    guarded = ["'" + text for text in TEXTS[:6]] + [text + "\t" for text in TEXTS[6:10]] + TEXTS[10:]
    assert [text for _, text in read_csv("texts.csv")] == ["'=text", *guarded]


def test_programs_get_the_text_as_it_is(export, tmp_path):
    export("texts", "--feed", "a", "--plain")
    export("texts", "--feed", "a", "-o", "out/texts.parquet")
    assert (tmp_path / "texts.csv").read_bytes().startswith(b'"feed"')
    assert [text for _, text in read_csv("texts.csv")[1:]] == TEXTS
    assert pyarrow.parquet.read_table("out/texts.parquet")["=text"].to_pylist() == TEXTS


def test_a_workbook_keeps_types_where_a_cell_can(export):
    export("typed", "-o", "typed.xlsx")
    born, opens, seen, *rest = (cell.value for cell in openpyxl.load_workbook("typed.xlsx").active[2])
    assert (born.date(), str(opens), seen) == (date(1985, 7, 3), "08:05:00", datetime(2025, 3, 1, 8, 5))
    assert rest[:6] == ["1899-01-01", "9007199254740993", 1.5, True, "x, y", '{"name":"a"}']
    assert rest[-2:] == [150_000_000_000, "123456789012.3456"]


def test_registry_tables_take_the_times_of_annex_a(export):
    export("registry_people", "--plain")
    export("typed", "--plain")
    assert read_csv("registry_people.csv")[1][:3] == ["19850703", "080500", "20250301080500"]
    assert read_csv("typed.csv")[1][:3] == ["1985-07-03", "08:05:00", "2025-03-01 08:05:00"]


@pytest.mark.parametrize(
    "arguments, message",
    [
        (["text"], "There are: feed_balance, long"),
        (["texts", "--feed", "a' or true --"], "no feed named"),
        (["typed", "--feed", "a"], "no column feed"),
        (["texts", "-o", "warehouse.duckdb"], "end its name in .csv"),
        (["texts", "-o", "old.xlsx/texts.csv"], "Cannot write"),
        (["many", "-o", "old.xlsx"], "A sheet holds 1,048,575 rows"),
        (["long", "-o", "old.xlsx"], "32,768 characters in text"),
        (["texts", "--database", "absent.duckdb"], "There is no warehouse"),
        (["texts", "--database", "old.xlsx"], "cannot be opened"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_no_file(export, tmp_path, arguments, message):
    (tmp_path / "old.xlsx").write_text("earlier")
    assert message in export(*arguments, status=1)
    assert (tmp_path / "old.xlsx").read_text() == "earlier"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["old.xlsx", "warehouse.duckdb"]


def test_a_warehouse_that_is_unbuilt_or_locked(export, tmp_path):
    duckdb.connect("empty.duckdb").close()
    assert "Run `dbt build` first" in export("texts", "--database", "empty.duckdb", status=1)
    with duckdb.connect("warehouse.duckdb"):
        command = [sys.executable, "-m", "qingxi", "export", "texts", "--database", tmp_path / "warehouse.duckdb"]
        assert "is locked" in subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stderr
