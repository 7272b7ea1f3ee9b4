"""Generated series with known faults and events, and awkward files, all in one build."""

import math
import random
from datetime import datetime, timedelta

import pytest

START = datetime(2024, 3, 1)
LENGTH = 2000
# Level, daily swing, noise, decimals, and what an event multiplies the level by.
INDICATORS = {
    "flow": (40, 12, 1.5, 2, 2.2),
    "pressure": (0.32, 0.02, 0.004, 3, 0.5),
    "turbidity": (0.4, 0.03, 0.02, 2, 9),
    "free_chlorine": (0.6, 0.05, 0.015, 2, 0.1),
    "ph": (7.4, 0.05, 0.02, 2, 0.8),
}
EVENTS = {
    "plateau": lambda step, length: 1,
    "decay": lambda step, length: 0.6**step,
    "peak": lambda step, length: 1 - abs(2 * (step + 1) / (length + 1) - 1),
    "saturated": lambda step, length: 1,
}


def generate(station, indicator, minutes):
    """Yields (station, time, indicator, value, truth). A fault or an event begins every 100 readings."""
    chance = random.Random(f"{station} {indicator}")
    level, swing, noise, decimals, event_factor = INDICATORS[indicator]
    values = [level + swing * math.sin(n * minutes * math.pi / 720) + chance.gauss(0, noise) for n in range(LENGTH)]
    truth = ["clean"] * LENGTH
    for block in range(0, LENGTH, 100):
        at = block + chance.randrange(10, 60)
        kind = chance.choice(["spike", "spike", "stuck", "stuck", "impossible", *EVENTS])
        if kind == "spike":
            values[at] += chance.choice([-1, 1]) * chance.uniform(1, 3) * (2 * swing + 10 * noise)
            truth[at] = kind
        elif kind == "impossible":
            values[at], truth[at] = chance.choice([-9999, 9e6]), kind
        elif kind == "stuck":
            for n in range(at + 1, at + chance.randrange(10, 30)):
                values[n], truth[n] = values[at], kind
        else:
            length = chance.randrange(2, 16)
            for step in range(length):
                values[at + step] *= 1 + (event_factor - 1) * EVENTS[kind](step, length)
                values[at + step] = values[at] if kind == "saturated" else values[at + step]
                truth[at + step] = "event"
    for n, value in enumerate(values):
        yield station, START + timedelta(minutes=n * minutes), indicator, round(value, decimals), truth[n]


ROWS = [row for n in range(6) for name in INDICATORS for row in generate(f"S{n}", name, [5, 15, 60][n % 3])]
FEW = [row for row in ROWS if row[0] == "S0" and row[2] == "pressure"]
# Steady series with one odd reading each: only those that no event explains may go.
ODD_READINGS = {
    ("flow", 4): True,
    ("flow", 100): False,
    ("flow", 0): False,
    ("pressure", 0.3): True,
    ("pressure", 3): False,
}
DRAWS = [
    (f"D{case}", START + timedelta(hours=n), name, INDICATORS[name][0] * (factor if n == 50 else noise.gauss(1, 0.01)))
    for case, (name, factor) in enumerate(ODD_READINGS)
    for noise in [random.Random(case)]
    for n in range(100)
]
VALUES = {
    "1,250.5": (None, 1250.5),
    "０．３": (None, 0.3),
    "1.2E-3": (None, 0.0012),
    "0.3 mg/L": (None, 0.3),
    "＜ 0.01": ("<", 0.01),
    "0.004L": ("<", 0.004),
    ">100": (">", 100),
    "ND": ("not_detected", None),
    "inf": "reading_garbled",
    "1_000": "reading_garbled",
    "1e99": "reading_too_large",
    "0.3 g/L": "reading_garbled",
    "*": "reading_missing",
    "NaN": "reading_missing",
    "无": "reading_missing",
}


def as_csv(rows):
    return "station_id,measured_at,indicator,value\n" + "".join(",".join(map(str, row[:4])) + "\n" for row in rows)


@pytest.fixture(scope="module")
def query(module_project):
    write = module_project.write
    shuffled = random.Random(1).sample(FEW * 2, len(FEW) * 2)
    clock = ["01:30", "02:00", "02:30", "02:00", "02:30", "03:00"]
    autumn = [("A", f"2023-10-29 {time}", "ph", 7 + n / 10) for n, time in enumerate(clock)]
    offsets = [("A", f"2023-10-29T02:30:00{offset}", "ph", 7) for offset in ("+01:00", "+02:00")]
    feeds = {
        "generated": {"files": write("generated.csv", as_csv(ROWS))},
        "shuffled": {"files": [write(f"shuffled{n}.csv", as_csv(shuffled[n::3])) for n in range(3)]},
        "values": {
            "files": write("v.csv", as_csv((f"V{n}", START, "铁", f'"{text}"') for n, text in enumerate(VALUES)))
        },
        "autumn": {"files": write("autumn.csv", as_csv(autumn)), "timezone": "Europe/Rome"},
        "newest_first": {"files": write("reversed.csv", as_csv(autumn[::-1])), "timezone": "Europe/Rome"},
        "one_column": {
            "files": write("one.csv", "时间,流量（L/s）\n2024-01-01,10\n"),
            "columns": {"value": "流量（L/s）", "indicator": {"value": "flow"}, "station_id": {"value": "A"}},
        },
        "draws": {"files": write("draws.csv", as_csv(DRAWS))},
        "offsets": {"files": write("offsets.csv", as_csv(offsets)), "timezone": "Europe/Rome"},
        "wide": {
            "files": write(
                "w.csv", "序号,站点,时间,铬(六价),铬（六价）(µg/L),硼(μg/L)\n1,东(1),04-01 04:00,0.01,10,700\n"
            ),
            "unpivot": "indicator",
            "ignore_columns": "序号",
            "year": 2021,
        },
        "updated": {
            "files": write(
                "updated.csv",
                "station_id,measured_at,indicator,value,updated_at\n"
                "U,2024-01-01,砷,0.002,2024-01-03\nU,2024-01-01,砷,0.2,2024-01-02\nU,2024-01-01,镉,0.007,\n",
            )
        },
        "own": {
            "kind": "water_indicators",
            "files": write("own.csv", "indicator,aliases,unit,limit_max\nboron,硼,mg/L,0.5\n镉,,,0.01\nbad,,,high\n"),
        },
    }
    module_project.build(feeds={name: {"kind": "water_readings"} | feed for name, feed in feeds.items()})
    return module_project.query


@pytest.fixture(scope="module")
def outcomes(query):
    """For each truth, the rules of each of its readings, and whether the reading was kept."""
    kept = dict(query("select source_line, flags from water_readings where feed = 'generated'"))
    removed = dict(query("select source_line, [rule] from rejected_records where feed = 'generated'"))
    found = {}
    for line, row in enumerate(ROWS, 2):
        found.setdefault(row[4], []).append((set(removed.get(line) or kept[line]), line in kept))
    return found


@pytest.mark.parametrize(
    ("fault", "rules"),
    [
        ("spike", {"sensor_spike", "sensor_suspect", "reading_negative"}),
        ("stuck", {"sensor_stuck"}),
        ("impossible", {"reading_negative", "reading_too_small", "reading_too_large"}),
    ],
)
def test_sensor_faults_are_found(outcomes, fault, rules):
    found = [bool(rules & marks) for marks, _ in outcomes[fault]]
    print(fault, sum(found), "of", len(found), "found;", sum(not kept for _, kept in outcomes[fault]), "removed")
    assert len(found) > 50
    assert sum(found) >= 0.95 * len(found)


def test_no_event_or_clean_reading_is_removed(outcomes):
    assert len(outcomes["event"]) > 1000
    assert all(kept for _, kept in outcomes["event"] + outcomes["clean"])
    doubted = [marks & {"sensor_suspect", "sensor_stuck", "reading_event"} for marks, _ in outcomes["clean"]]
    assert sum(map(bool, doubted)) < 0.002 * len(doubted)


def test_a_single_reading_that_an_event_explains_is_kept(query):
    found = query("select rule from water_series where feed = 'draws' and rule is not null order by station_id")
    assert found == [("sensor_suspect" if is_kept else "sensor_spike",) for is_kept in ODD_READINGS.values()]


def test_order_files_and_copies_change_nothing(query):
    records = "select measured_at, value, flags from water_readings where feed = ? and station_id = 'S0'"
    records += " and indicator = 'pressure' order by 1"
    assert query(records, "shuffled") == query(records, "generated")
    [(kept, merged)] = query("select rows_kept, rows_merged from feed_balance where feed = 'shuffled'")
    assert kept == merged < len(FEW)


def test_only_the_copied_series_is_redundant(query):
    assert query(
        "select feed, twin_feed, twin_station_id, twin_indicator, correlation from water_redundant_series"
    ) == [("shuffled", "generated", "S0", "pressure", 1)]


def test_values_as_written(query):
    kept = query("select source_line, (qualifier, value) from water_readings where feed = 'values'")
    rejected = query("select source_line, rule from rejected_records where feed = 'values'")
    assert dict(zip(VALUES, (outcome for _, outcome in sorted(kept + rejected)), strict=True)) == VALUES


def test_a_value_column_can_name_the_unit(query):
    assert query("select value, unit from water_readings where feed = 'one_column'") == [(36, "m3/h")]


def test_clocks_going_back(query):
    times = "select strftime(measured_at_utc, '%H:%M') from water_readings where feed = ? order by value, 1"
    for feed in ("autumn", "newest_first"):
        assert [time for (time,) in query(times, feed)] == ["23:30", "00:00", "00:30", "01:00", "01:30", "02:00"]
    assert query(times, "offsets") == [("00:30",), ("01:30",)]


def test_headers_years_updates_and_own_indicators(query):
    assert query(
        "select station_id, measured_at, indicator, value, list_contains(flags, 'reading_beyond_limit')"
        " from water_readings where feed in ('wide', 'updated') order by all"
    ) == [
        ("U", datetime(2024, 1, 1), "arsenic", 0.002, False),
        ("U", datetime(2024, 1, 1), "cadmium", 0.007, False),
        ("东(1)", datetime(2021, 4, 1, 4), "boron", 0.7, True),
        ("东(1)", datetime(2021, 4, 1, 4), "chromium_vi", 0.01, False),
    ]
    assert query("select * exclude (feed) from feed_balance where feed in ('own', 'wide') order by feed") == [
        (3, 2, 0, 1),
        (3, 2, 1, 0),
    ]
