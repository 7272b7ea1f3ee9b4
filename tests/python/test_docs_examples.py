"""The manual's examples, taken from its pages and run as they stand in one project."""

import re
import shlex
import shutil

import click
import openpyxl
import pytest
import yaml
from project import BIN, ROOT

from qingxi.cli import main
from qingxi.extract.settings import read_sources

HAVE_THEIR_OWN_TESTS = {"installing.md", "registry-new-table.md", "spark.md"}
PAGES = [page for page in sorted(ROOT.glob("docs/*.md")) if page.name not in HAVE_THEIR_OWN_TESTS]
READMES = sorted(ROOT.glob("README*.md"))
# The files that the examples name.
COPIED = {
    "data/beats-1.jsonl": "viewing/heartbeats.jsonl",
    "lineup.csv": "viewing/channels.csv",
    "police/a.csv": "registry/police.csv",
    "market/a.csv": "registry/market_regulator.csv",
    "readings/a.csv": "water/laboratory.csv",
    "media/2025/intake.png": "water/media/intake.png",
}
WRITTEN = {
    "data/live-1.csv": "terminal_id,phone_no,channel,started_at,duration\nT1,T1,CCTV-5,2025-03-01 19:00:00,600\n",
    "data/cable/a.csv": "phone_no,res_type,channel,day,start,duration,box_model\n"
    "T1,0,CCTV-1,2025-03-01,19:00:00,600,home\nT2,0,CCTV-1,2025-03-01,soon,600,home\n",
    "outages.csv": "started_at,ended_at,reason\n2025-03-01 03:00:00,2025-03-01 03:02:00,Firmware update\n",
    "crawl/films1.csv": "NAME,link\n雾港来信,https://movies.example.org/1\n",
    "crawl/links1.jsonl": '{"NAME": "雾港来信.1080p.mp4", "URL": "https://cdn.example.com/1.mp4"}\n',
    "keywords.txt": "赌博\n",
    "landing/scada/1.jsonl": '{"station": "S9", "measured_at": "2025-03-01 08:00", "indicator": "pH", "value": 7}\n',
    "intake_station.csv": "省份,流域,断面名称,监测时间,水质类别,水温(℃),站点情况\n"
    "安徽省,淮河,清溪,04-01 04:00,II,12,正常\n",
}
SHEETS = {
    "district_inflow.xlsx": [["Date-time CET-CEST (DD/MM/YYYY HH:mm)", "DMA 1 (L/s)"], ["01/02/2021 00:00", 3.5]],
    "facilities.xlsx": [["工程编号", "工程名称", "工程类型", "行政区划"], ["F1", "清溪水厂", "水厂", "肥东县"]],
    "civil/a.xlsx": [["公民身份号码", "姓名"], ["51209919800315011X", "赵示例"]],
}


def blocks(language, pages=PAGES):
    pattern = f"```{language}\n(.*?)```"
    return [block for page in pages for block in re.findall(pattern, page.read_text(encoding="utf-8"), re.S)]


def commands(program, pages=PAGES):
    """The arguments of each line that calls the program."""
    lines = (shlex.split(line, comments=True) for block in blocks("sh", pages) for line in block.splitlines())
    return [[word for word in words[1:] if word != "&"] for words in lines if words and words[0].endswith(program)]


def documented_vars():
    feeds, variables = {}, {}
    for block in map(yaml.safe_load, blocks("yaml")):
        declared = block.get("vars", {})
        assert not feeds.keys() & declared.get("feeds", {}).keys(), "two examples name the same feed"
        feeds |= declared.get("feeds", {})
        variables |= declared
    return variables | {"feeds": feeds}


@pytest.fixture(scope="module")
def reader(module_project):
    """A reader who has saved the files that the pages speak of."""
    for name, sample in COPIED.items():
        shutil.copy(ROOT / "samples" / sample, module_project.write(name, ""))
    for name, text in WRITTEN.items():
        module_project.write(name, text)
    for name, rows in SHEETS.items():
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(module_project.write(name, ""))
    return module_project


def test_the_readme_cleans_a_file_and_reports_on_it(reader):
    build, show = commands("dbt", READMES[:1])
    reader.run(BIN / "dbt", *build)
    assert "my_logs" in reader.run(BIN / "dbt", *show)
    (report,) = commands("qingxi", READMES[:1])
    reader.qingxi(*report)
    assert "my_logs" in (reader.folder / "report.html").read_text(encoding="utf-8")
    assert commands("dbt", READMES[1:]) == [build, show]


def test_every_declared_feed_loads(reader):
    variables = documented_vars()
    variables["feeds"]["sample_cable"] = {"files": str(ROOT / "samples/viewing/cable.csv")}
    variables["feeds"]["my_logs"] = {"files": "data/*.csv"}  # left out, it would pass for cable's old name
    variables["feeds"]["mended"]["optional"] = True  # its sheet is exported from this build
    for kind, table in zip(("water_codes", "water_indicators"), blocks("csv"), strict=True):
        variables["feeds"][kind] = {"kind": kind, "files": reader.write(f"{kind}.csv", table)}
    (export,) = (arguments for arguments in commands("qingxi") if arguments[0] == "corrections")
    reader.build(**variables)
    loaded = {feed for (feed,) in reader.query("select feed from feed_balance where rows_rejected < rows_read")}
    assert variables["feeds"].keys() - loaded == {"mended"}
    reader.qingxi(*export)
    assert (reader.folder / export[1]).exists()


def test_every_query_runs(reader):
    answers = [reader.query(query) for query in blocks("sql")]
    assert sum(map(bool, answers)) == len(answers) - 1, "only the query for corrections finds nothing"
    (show,) = (arguments for arguments in commands("dbt") if arguments[0] == "show")
    assert "overlap_merged" in reader.run(BIN / "dbt", *show)


def test_every_qingxi_command_takes_its_arguments(reader, monkeypatch):
    monkeypatch.chdir(reader.folder)
    monkeypatch.setenv("QINGXI_TOKEN", "a-token-for-the-test")
    (sources,) = (block for block in blocks("yaml") if block.startswith("# extract.yml"))
    reader.write("extract.yml", sources)
    assert list(read_sources(reader.folder / "extract.yml")[1]) == ["scada", "lab"]
    for name, *arguments in commands("qingxi"):
        main.get_command(click.Context(main), name).make_context(name, arguments)
