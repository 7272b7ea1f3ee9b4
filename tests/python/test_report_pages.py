"""Opens the report and the trace in an offline browser, and checks what they show against the tables."""

from datetime import datetime, timedelta

import openpyxl
import pytest
from project import Project

SCRIPT = "<script>document.title='run'</script><img src=x>"
HEADER = "terminal_id,channel,region,started_at,ended_at\n"
TRACED = f"""007,CCTV-1,440103,2025-03-10 19:00:00,2025-03-10 20:00:00
007,CCTV-1,440103,2025-03-10 19:00:00,2025-03-10 20:00:00
007,CCTV-2,440103,2025-03-10 19:15:00,2025-03-10 19:30:00
007,CCTV-3,440103,2025-03-10 23:30:00,2025-03-10 23:59:59
007,CCTV-3,440103,2025-03-11 00:00:00,2025-03-11 00:30:00
007,CCTV-1,440103,soon,later
{SCRIPT},{SCRIPT},=1+1,2025-03-10 08:00:00,2025-03-10 09:00:00
{SCRIPT},{SCRIPT},,2025-03-10 11:00:00,2025-03-10 10:00:00
=1+1,CCTV-1,,2025-03-10 11:00:00,2025-03-10 10:00:00
"""


def steady_days():
    """Sixty rows a day for twelve days, but none on the 5th."""
    starts = [datetime(2025, 3, day, 18, minute) for day in range(1, 13) if day != 5 for minute in range(60)]
    return "".join(f"t{at.minute},CCTV-1,440103,{at},{at + timedelta(minutes=30)}\n" for at in starts)


@pytest.fixture(scope="module")
def logs(module_project):
    write = module_project.write
    incidents = f"started_at,ended_at,feed,reason\n2025-03-02 18:00:00,2025-03-02 18:05:00,cable,{SCRIPT}\n"
    incidents += "2025-03-03 03:00:00,2025-03-03 03:05:00,rival,rival outage\n"
    rival = HEADER + "r1,rival channel,rival town,2025-03-01 08:00:00,2025-03-01 09:00:00\n" * 2
    rival += "far,CCTV-1,,2025-03-01 20:00:00,2099-01-01 00:00:00\n"
    rival += "far,CCTV-1,,2025-03-03 10:00:00,2025-03-03 11:00:00\n"
    rival += "r2,101,,2025-03-01 08:00:00,2025-03-01 09:00:00\nr3,102,,2025-03-01 08:00:00,2025-03-01 10:00:00\n" * 2
    twin = HEADER + "far,CCTV-1,,2025-03-03 10:30:00,2025-03-03 11:30:00\n"
    lineup = "channel,channel_code,channel_name\n101,3219001002,新闻综合\n102,3219001003,新闻综合\n"
    feeds = {
        "cable": {"files": write("<i>cable.csv", HEADER + TRACED + steady_days())},
        "rival": {"files": write("rival.csv", rival), "platform": "rival"},
        "twin": {"files": write("twin.csv", twin), "platform": "rival"},
        "lineup": {"kind": "channels", "files": write("lineup.csv", lineup)},
        "faults": {"kind": "incidents", "files": write("faults.csv", incidents)},
    }
    module_project.build(feeds=feeds)
    return module_project


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("samples"))
    project.build()
    return project


@pytest.fixture
def show(browser):
    """Runs a command and opens its page. No page may ask for anything but itself, or hold anything that runs."""
    context = browser.new_context(offline=True)

    def opened(project, *arguments):
        project.qingxi(*arguments, "--output", "page.html")
        page, requests = context.new_page(), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto((project.folder / "page.html").as_uri())
        assert requests == [page.url]
        assert page.locator("script, img, [src], [href^=http]").count() == 0
        return page

    yield opened
    context.close()


def table(page, place):
    rows = page.locator(f"{place} tbody tr")
    return rows.evaluate_all("rows => rows.map(row => [...row.cells].map(cell => cell.innerText.trim()))")


def number(text):
    return float(text.replace(",", "").replace("−", "-").replace("≈", "").rstrip("%"))


def tiles(page):
    return page.locator(".tile b").all_inner_texts()


def rule_rows(page):
    found = {}
    for rule, count in page.locator("[data-rule]").evaluate_all(
        "rules => rules.map(rule => [rule.dataset.rule, rule.querySelector('.n').innerText])"
    ):
        found[rule] = found.get(rule, 0) + number(count)
    return found


def test_every_domain_s_figures_are_the_ledger_s(samples, show):
    page = show(samples, "report")
    sums = "select sum(rows_read), sum(rows_kept), sum(rows_merged), sum(rows_rejected) from feed_balance"
    assert [tuple(map(number, tiles(page)))] == samples.query(sums)
    assert rule_rows(page) == dict(samples.query("select rule, sum(row_count) from rule_counts group by rule"))
    assert page.locator(".examples:not(:has(p))").count() == 0
    shown = {row[0]: tuple(map(number, row[3:])) for row in table(page, ".feeds")}
    assert shown == {row[0]: row[1:] for row in samples.query("from feed_balance")}
    assert page.locator("article").count() >= 3
    for domain in page.locator("article").all():
        kept = sum(number(row[4]) for row in table(domain, ".feeds"))
        assert number(table(domain, ".funnel")[-1][3]) == kept
    [(hours,)] = samples.query("select sum(duration_seconds) / 3600 from viewing_records")
    assert number(table(page, "#viewing .funnel")[-1][6]) == round(hours, 2)
    assert [row[0] for row in table(page, ".shared-ids")] == ["000000"]
    assert page.locator("#water .series svg").count() > 0
    assert len(table(page, "#files")) == len(samples.query("from file_log"))


def test_personal_numbers_are_masked(project, show):
    rows = "id_number,name,phone\n512099198003150110,赵示例,13800000002\n"
    project.build(feeds={"bureau": {"kind": "persons", "files": project.write("people.csv", rows)}})
    project.qingxi("export", "problem_list", "--feed", "bureau")
    page = show(project, "report", "--feed", "bureau")
    for text in (page.content(), (project.folder / "problem_list.csv").read_text()):
        assert "512****0110" in text and "138****0002" in text
        assert "19800315" not in text and "13800000002" not in text
    assert "no viewing logs" in project.qingxi("trace", "007", succeeds=False)


def test_the_funnel_trend_and_incidents(logs, show):
    page = show(logs, "report", "--feed", "cable")
    funnel = [[row[0], *(number(cell) for cell in row[1:] if cell)] for row in table(page, ".funnel")]
    assert funnel == [  # rejected, merged, rows left, hours changed, hours left
        ["Received", 669, 334.2],
        ["6.1 Normalisation", 1, 0, 668, 0, 334.2],
        ["6.2 Validity", 2, 0, 666, 0, 334.2],
        ["6.3 Completeness", 0, 1, 665, 0, pytest.approx(334.25, abs=0.051)],
        ["6.4 Uniqueness", 1, 0, 664, -1.25, 333],
        ["6.5 Plausibility", 5, 0, 659, -2.5, 330.5],
    ]
    assert table(page, ".trend") == [["2025-03-05", "cable", "0", "60"]]
    assert page.locator("svg [id^=unusual-]").evaluate_all("marks => marks.map(mark => mark.id)") == [
        "unusual-2025-03-05"
    ]
    assert table(page, ".starts") == [["declared", "2025-03-02 18:00:00 – 18:05:00", "cable", SCRIPT]]
    assert "2025-03-10 11:00, with 2" in page.inner_text(".starts")  # the first of two such minutes
    assert table(page, ".channels")[0][:4] == ["CCTV-1 2100001001", "332.0", "328.2", "−1.13%"]


def test_a_feed_s_report_holds_nothing_of_other_feeds(logs, show):
    assert "rival" not in show(logs, "report", "--feed", "cable").content()
    assert "rival" not in show(logs, "report", "--feed", "twin").content()  # its row was merged into one of rival's
    assert "rival channel" in show(logs, "report").inner_text(".channel_unresolved")
    assert "It has: cable, faults, lineup, rival" in logs.qingxi("report", "--feed", "cabel", succeeds=False)


def test_a_department_s_report_holds_no_value_of_another(samples, show):
    page = show(samples, "report", "--feed", "sample_social_security")
    assert "褚重号 → …" in page.inner_text("[data-rule=identity_conflict]")
    assert "孙虚构" not in page.content() and "138****0001" not in page.content()


def test_channels_of_one_name_stay_apart(logs, show):
    rows = [row[:3] for row in table(show(logs, "report", "--feed", "rival"), ".channels") if "新闻综合" in row[0]]
    assert rows == [["新闻综合 3219001003", "4.00", "2.00"], ["新闻综合 3219001002", "2.00", "1.00"]]


def test_a_feed_s_text_stays_text(logs, show):
    page = show(logs, "report", "--feed", "cable", "--language", "zh")
    assert page.title() == "数据质量报告 · cable"
    assert table(page, ".channel_unresolved")[0][0] == SCRIPT
    example = page.inner_text("[data-rule=start_not_before_end]")
    assert SCRIPT in example and "<i>cable.csv:9" in example and "开始时间不早于结束时间" in example
    page = show(logs, "trace", SCRIPT)
    assert page.title() == f"Terminal trace · {SCRIPT}"
    assert SCRIPT in page.locator(".bar").first.get_attribute("title")
    logs.qingxi("export", "problem_list", "--feed", "cable", "--output", "problems.xlsx")
    cells = [cell for row in openpyxl.load_workbook(logs.folder / "problems.xlsx").active for cell in row]
    assert [cell.data_type for cell in cells if str(cell.value).startswith("=1+1")] == ["s", "s"]


def test_the_trace_explains_each_difference(logs, show):
    page = show(logs, "trace", "007", "--day", "2025-03-10")
    assert tiles(page) == ["2:44:59", "1:30:00", "3"]
    rows = table(page, ".all-rows")
    assert [(row[1], row[3], row[5].rpartition("/")[2]) for row in rows] == [
        ("19:00:00 – 20:00:00", "changed", "<i>cable.csv:2"),
        ("19:00:00 – 20:00:00", "rejected", "<i>cable.csv:3"),
        ("19:15:00 – 19:30:00", "kept", "<i>cable.csv:4"),
        ("23:30:00 – 23:59:59", "changed", "<i>cable.csv:5"),
    ]
    assert "6.4.2 overlap_trimmed" in rows[0][4] and "6.4.1 duplicate_row" in rows[1][4] and "cut_joined" in rows[3][4]
    records = logs.query("select started_at, ended_at from viewing_records where terminal_id = '007' order by 1")
    pieces = sorted(piece.replace("2025-03-11 ", "") for row in rows for piece in row[2].splitlines())
    assert pieces == [f"{start.time()} – {end.time()}" for start, end in records]
    assert "007,CCTV-1,440103,soon,later" in page.inner_text(".undated")

    close_up = page.locator(".close-up").first
    hour = close_up.locator(".received .bar").first.bounding_box()
    bars = [bar.bounding_box() for bar in close_up.locator(".published .bar").all()]
    minutes = [[round(60 * size / hour["width"]) for size in (bar["x"] - hour["x"], bar["width"])] for bar in bars]
    assert minutes == [[0, 15], [15, 15], [30, 30]]


def test_a_rejected_row_that_ends_in_2099_fills_no_later_day(logs, show):
    assert tiles(show(logs, "trace", "far", "--day", "2025-03-03")) == ["2:00:00", "1:30:00", "2"]


def test_the_trace_of_events_and_heartbeats(samples, show):
    page = show(samples, "trace", "E001")
    assert tiles(page)[:2] == ["0:00:00", "2:00:00"]
    assert "on demand" not in page.inner_text(".all-rows")  # a standby is no viewing
    assert [row[3] for row in table(show(samples, "trace", "P001"), ".all-rows")] == [
        "changed",
        "merged",
        "merged",
        "kept",
    ]


def test_a_trace_that_finds_nothing_says_why(logs):
    assert "leading zeros count" in logs.qingxi("trace", "7", succeeds=False)
    assert "from 2025-03-10 to 2025-03-11" in logs.qingxi("trace", "007", "--day", "2025-04-01", succeeds=False)
    assert "end the name" in logs.qingxi("trace", "007", "--output", "warehouse.duckdb", succeeds=False)
