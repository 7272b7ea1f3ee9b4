"""One build of the water samples, checked value by value."""

import csv
from datetime import date, datetime
from decimal import Decimal

import pytest
import yaml
from project import ROOT

SAMPLES = ROOT / "samples" / "water"
RULES = [row["rule"] for row in csv.DictReader((ROOT / "seeds/water/water_rules.csv").read_text("utf-8").splitlines())]


@pytest.fixture(scope="module")
def query(module_project):
    feeds = yaml.safe_load((SAMPLES / "feeds.yml").read_text("utf-8"))["feeds"]
    module_project.env["QINGXI_OPERATOR"] = "值班员"
    module_project.build(feeds={name: feed | {"files": str(SAMPLES / feed["files"])} for name, feed in feeds.items()})
    return module_project.query


def test_every_rule_is_triggered_and_documented(query):
    triggered = {rule for (rule,) in query("select rule from rule_counts where row_count > 0")}
    assert triggered == set(RULES)
    manual = "".join(page.read_text("utf-8") for page in ROOT.glob("docs/water*.md"))
    assert [rule for rule in RULES if f"`{rule}`" not in manual] == []


def test_unpivoted_files_balance_by_cell(query):
    balance = {feed: rest for feed, *rest in query("from feed_balance")}
    assert balance["sample_plant"] == [47 * 4, 47 * 3 - 1, 0, 47 + 1]
    assert balance["sample_districts"] == [8, 7, 0, 1]
    assert balance["sample_reservoir"] == [8, 3, 0, 5]
    assert balance["sample_laboratory"] == [22, 11, 1, 10]


def test_the_impossible_is_rejected(query):
    assert query("select source_line, rule from rejected_records where feed = 'sample_laboratory' order by 1") == [
        (11, "reading_conflict"),
        (15, "reading_too_large"),
        (16, "reading_negative"),
        (17, "reading_too_small"),
        (18, "reading_garbled"),
        (19, "reading_missing"),
        (20, "reading_unit_unknown"),
        (21, "reading_no_key"),
        (22, "reading_time_unreadable"),
        (23, "reading_time_impossible"),
    ]


def test_the_possible_is_kept_and_flagged(query):
    assert query(
        "select indicator, qualifier, value, flags from water_readings"
        " where feed = 'sample_laboratory' order by source_line"
    ) == [
        ("ph", None, 7.4, []),
        ("arsenic", "<", 0.002, ["reading_censored"]),
        ("lead", None, 0.004, ["reading_converted"]),
        ("total_coliforms", "not_detected", None, ["reading_censored"]),
        ("odour_taste", "not_detected", None, ["reading_censored"]),
        ("free_chlorine", None, 0.1, ["reading_beyond_limit"]),
        ("free_chlorine", None, 0.1, []),
        ("turbidity", None, 18, []),
        ("iron", None, 0.52, ["reading_beyond_limit", "water_disputed"]),
        ("硼", None, 0.3, ["reading_indicator_unknown"]),
        ("pressure", None, 0.3, ["reading_unit_assumed"]),
    ]


def test_a_repeated_hour_keeps_both_readings(query):
    assert query(
        "select station_id, hour(measured_at_utc), hour(measured_at), round(value / 3.6, 6) from water_readings"
        " where list_contains(flags, 'reading_repeated_hour') order by all"
    ) == [("Zone A", 0, 8, 3.9), ("Zone A", 1, 9, 3.7), ("Zone B", 1, 9, 7.1)]


def test_the_series_before_and_after(query):
    series = "from water_series where feed = 'sample_plant' and indicator = ? and measured_at between ? and ?"
    series = f"select value_before, value_after, rule {series} order by measured_at"
    assert query(series, "pressure", "2024-05-01 08:00", "2024-05-01 08:00") == [(0.905, None, "sensor_spike")]
    for hour, rule in [(12, "gap_filled"), (16, "gap_inserted")]:
        before, filled, after = query(series, "flow", datetime(2024, 5, 1, hour - 1), datetime(2024, 5, 1, hour + 1))
        assert filled == (None, pytest.approx((before[1] + after[1]) / 2), rule)
    burst = query(series, "flow", "2024-05-02 09:00", "2024-05-02 13:00")
    assert [(after > 100, rule) for _, after, rule in burst] == [(True, "reading_event")] * 5


def test_meters(query):
    assert query("select value_before, rule from water_series where station_id = 'M01' and rule > '' order by 1") == [
        (2, "meter_replaced"),
        (5, "meter_rollback"),
        (12, "meter_rollover"),
        (28, "meter_reversed"),
    ]


def test_facilities_and_devices(query):
    assert query(
        "select facility_id, structure_code, round(longitude, 3), round(latitude, 3), elevation_m"
        " from water_facilities order by 1"
    ) == [
        ("F01", "340122003001", 117.469, 31.888, 25.3),
        ("F02", "340122004001", 117.501, 31.91, 18.6),
        ("F03", "340122004002", 117.425, 31.87, None),
        ("F04", None, None, None, None),
        ("F05", "340122001001", 117.35, 31.9, 19.5),
    ]
    assert query("select device_id, device_code, structure_code, installed_on from water_devices order by 1") == [
        ("D01", "01", "340122003001", date(2021, 3, 5)),
        ("D02", "03", None, date(2022, 7, 1)),
        ("D03", None, "340122003001", None),
    ]


def test_bills(query):
    assert query("select customer_id, month(period), volume, charge from water_bills order by all") == [
        ("C01", 3, 12, 30),
        ("C01", 4, 9, Decimal("22.5")),
        ("C02", 4, 12, 30),
        ("C03", 4, 9, Decimal("22.5")),
        ("C05", 4, 10, 52),
    ]
    assert query("select distinct sex_code, ethnic_code, region_code from water_bills where customer_id = 'C01'") == [
        ("1", "01", "340122")
    ]
    assert query("select customer_id from water_bills where list_contains(flags, 'bill_inconsistent')") == [("C05",)]


def test_media(query):
    assert query("select parse_filename(path), type, size from water_media order by 1") == [
        ("intake.png", "image", (SAMPLES / "media/intake.png").stat().st_size),
        ("logger.dat", None, 8),
    ]


def test_the_trace_has_each_change(query):
    assert query(
        "select data_type, operator, value_before, value_after from water_trace"
        " where data_name = 'sample_laboratory' and source_line = 5"
    ) == [("监测数据", "值班员", "4 μg/L", "0.004 mg/L")]
    assert query("select count(*) from water_trace where step > 0") == query(
        "select (select count(*) from record_changes) + (select count(*) from rejected_records)"
    )


def test_screening(query):
    assert query("select feed from water_screening where not is_fit order by 1") == [
        ("sample_bills",),
        ("sample_facilities",),
        ("sample_laboratory",),
    ]
