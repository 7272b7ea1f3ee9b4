"""Generated series with known faults and events, and awkward files, all in one build."""

import math
import random
from datetime import datetime, timedelta

import duckdb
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
    "1.2×10³": (None, 1200),
    "<1.2×10^-3": ("<", 0.0012),
    "1.2×103": "reading_garbled",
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
# Indicator, value and unit as written; then the indicator, qualifier and value that are published, or the rule.
RESULTS = {
    "铅(Pb),0.5,mg/L": ("lead", None, 0.5),
    "铅（Pb）/（μg/L）,4,": ("lead", None, 0.004),
    "氨氮(以N计),1.5,mg/L": ("ammonia_n", None, 1.5),
    "氟化物(F),1.5,": ("fluoride", None, 1.5),
    "浑浊度(散射浑浊度单位),3,NTU": ("turbidity", None, 3),
    "耗氧量(CODMn法、以O₂计),5,mg/L": ("permanganate_index", None, 5),
    "硝酸盐氮(以NO3计),40,mg/L": ("硝酸盐氮(以NO3计)", None, 40),
    "压力(进口),0.3,MPa": ("压力(进口)", None, 0.3),
    "浊度/NTU,0.5,": ("turbidity", None, 0.5),
    "砷(As)/μg/L,2,": ("arsenic", None, 0.002),
    "压力 kPa,320,": ("pressure", None, 0.32),
    "流量L/s,10,": ("flow", None, 36),
    "水温℃,10,": ("temperature", None, 10),
    "汞【μg/L】,1,": ("mercury", None, 0.001),
    "维生素C,3,": ("维生素C", None, 3),
    "DOC,3,": ("DOC", None, 3),
    "合计,3,": "water_total_row",
    "铅(mmol/L),1,mg/L": "reading_unit_unknown",
    "水温(F),50,": "reading_unit_unknown",
    "臭和味,无臭无味,": ("odour_taste", "not_detected", None),
    "臭和味,无异臭、异味,": ("odour_taste", "not_detected", None),
    "臭和味,无异常,": ("odour_taste", "not_detected", None),
    "臭和味,0级,": ("odour_taste", "not_detected", None),
    "肉眼可见物,没有,": ("visible_matter", "not_detected", None),
    "肉眼可见物,无色絮状物,": ("visible_matter", "detected", None),
    "臭和味,无臭、有异味,": ("odour_taste", "detected", None),
    "臭和味,不合格,": ("odour_taste", "detected", None),
    "臭和味,#DIV/0!,": "reading_garbled",
    "臭和味,#NULL!,": "reading_garbled",
    "臭和味,不详,": "reading_garbled",
    "累计流量,1200L,L": ("meter_reading", None, 1.2),
    "累计流量,1200L,m3": "reading_garbled",
    "铅,0.002 L,mg/L": ("lead", "<", 0.002),
}
# For each file, its values and what they are read as.
DECIMALS = {
    "comma": {"0,381": 0.381, "1,250": 1.25, "<1,500": 1.5, "1.250,5": 1250.5, "1.250": "water_number_ambiguous"},
    "thousands": {"1.234.567": "reading_too_large", "987.654": "water_number_ambiguous"},
    "point": {"0.381": 0.381, "1,250": 1250, "1.250": 1.25},
    "mixed": {"0,381": 0.381, "0.4": 0.4, "1,250": "water_number_ambiguous", "1.250": 1.25},
}
# Two rows of headers, and which of them intake takes; then the merged cell that is named.
SPLIT_HEADERS = {
    ("站点,时间,重金属(μg/L),", ",,铅,汞", 1): "重金属(μg/L)",
    ("站点,时间,重金属,重金属", "站点,时间,铅,汞", 1): "重金属",
    ("站点,时间,浊度", ",,8:00,14:00", 1): "浊度",
    (",,重金属（μg/L）,", "站点,时间,铅,汞", 2): "重金属(μg/L)",
    (",,进水,出水", "站点,时间,浊度,浊度", 2): "进水",
    ("站点,时间,流量,", ",,m3/h,L/s", 1): None,
    ("站点,时间,铅,汞", "方法,,甲法,乙法", 1): None,
    ("站点,时间,铅,", "A,2024-01-01,未检出,复测", 1): None,
    (",,单位：,μg/L", "站点,时间,铅,汞", 2): None,
    (",,水质月报（一水厂）,", "站点,时间,铅,汞", 2): None,
}
# A title over lead of 4 and iron of 0.2, and what each is published as. None is a unit that does not convert.
TITLES = {
    "单位：μg/L（铁除外）": (0.004, 0.2),
    "单位:mg/L(铁除外)": (4, None),
    "单位：mg/L，pH除外": (4, 0.2),
    "单位：μg/L（pH、Fe及硼砂除外）": (0.004, 0.2),
    "单位：μg/L（除pH值和铁以外）": (0.004, 0.2),
    "单位：μg/L（不含铁）": (0.004, 0.2),
    "单位：μg/L（铁、硝酸盐（以N计）除外）": (0.004, 0.2),
    "单位：μg/L（臭和味、微生物指标及注明者除外）": (0.004, 0.0002),
    "单位：mg/L（重金属除外）": (None, None),
    "单位：μg/L（铁除外，为mg/L）": (None, None),
    "单位：μg/L\n注：铁除外": (0.004, 0.2),
    "单位（铁除外）：μg/L": (0.004, 0.2),
    "铁除外，单位：μg/L": (0.004, 0.2),
    "月报（μg/L，铁除外）": (0.004, 0.2),
    "除铁外，单位均为μg/L": (0.004, 0.2),
    "月报（农村除外） 单位：μg/L": (0.004, 0.0002),
    "月报（μg/L）": (0.004, 0.0002),
    "月报（盖章）": (4, 0.2),
}
# For each file, its clocks beside a date and what they are read as.
CLOCKS = [
    {"0": "00:00", "8": "08:00", "11": "11:00", "24": "00:00"},
    {"160000": "16:00", "80000": "08:00", "1500": "00:15", "0": "00:00", "11": None, "256100": None},
    {"0800": "08:00", "1630": "16:30"},
    {"15": None, "100": None, "1600": None},
]


def as_csv(rows):
    return "station_id,measured_at,indicator,value\n" + "".join(",".join(map(str, row[:4])) + "\n" for row in rows)


@pytest.fixture(scope="module")
def query(module_project):
    write = module_project.write
    shuffled = random.Random(1).sample(FEW * 2, len(FEW) * 2)
    clock = ["01:30", "02:00", "02:30", "02:00", "02:30", "03:00"]
    autumn = [("A", f"2023-10-29 {time}", "ph", 7 + n / 10) for n, time in enumerate(clock)]
    offsets = [("A", f"2023-10-29T02:30:00{offset}", "ph", 7) for offset in ("+01:00", "+02:00")]
    results = "".join(f"R{n},{START},{row}\n" for n, row in enumerate(RESULTS))
    decimals = [
        write(f"{name}.csv", as_csv((f"{name}{n}", START, "浊度", f'"{text}"') for n, text in enumerate(values)))
        for name, values in DECIMALS.items()
    ]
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
        "results": {"files": write("results.csv", "站点,时间,指标,数值,单位\n" + results)},
        "decimals": {"files": decimals},
        "unit_in_value": {
            "files": [
                write("ng.csv", "站点,时间,指标,数值(ng/L)\nA,2024-01-01,汞,40\n"),
                write("mol.csv", "站点,时间,指标,数值(nmol/L)\nB,2024-01-01,汞,40\n"),
                write("mean.csv", "站点,时间,指标,数值(平均)\nC,2024-01-01,汞,0.0002\n"),
                write("under.csv", "站点,时间,指标,数值\n,,,（μg/L）\nD,2024-01-01,汞,3\n"),
            ],
            "columns": {"value": ["数值(ng/L)", "数值(nmol/L)", "数值(平均)", "数值"]},
        },
        "unit_in_station": {
            "files": write("s.csv", "时间,E(m³/日),F(加仑/分),G(gpm),H(东/西)\n2024-01-01,2400,1,1,5\n"),
            "unpivot": "station",
            "columns": {"indicator": {"value": "flow"}},
        },
        "unit_in_row": {
            "files": write("u.csv", "时间,站点,pH,压力,铅,铁\n单位,,/,kPa,μg/L,mmol/L\n2024-01-01,A,7,320,4,1\n"),
            "unpivot": "indicator",
        },
        "unit_unbracketed": {
            "files": write("t.csv", "序号,时间,东区/L/s,Zone C,合计(L/s)\n1,2024-01-01,10,5,15\n,合计,10,5,15\n"),
            "unpivot": "station",
            "columns": {"indicator": {"value": "flow"}},
        },
        "unit_or_owner": {
            "files": [
                write("named.csv", "站点,时间,指标,数值,单位名称\nA,2024-01-01,铅,4,μg/L\nA,2024-01-01,pH,7,\n"),
                write("owner.csv", "站点,时间,指标,数值,单位名称\nB,2024-01-01,铅,0.005,一水厂\n"),
                write("both.csv", "单位,站点,时间,指标,数值,计量单位\n一水厂,C,2024-01-01,铅,6,μg/L\n"),
                write("blank.csv", "单位：μg/L\n站点,时间,指标,数值,单位\nD,2024-01-01,铅,7,\n"),
            ]
        },
        "unit_in_title": {
            "files": [
                write("title.csv", "单位：μg/L（pH无量纲）\n站点,时间,铅,pH,浊度,铁(mg/L)\nA,2024-01-01,4,7,0.5,0.1\n"),
                write("plant.csv", "填报单位：一水厂 单位：万 m³/d\n站点,时间,流量\nB,2024-01-01,2.4\n"),
                write("two.csv", "单位：mg/L，汞为μg/L\n站点,时间,汞,pH\nC,2024-01-01,0.1,8\n"),
            ],
            "unpivot": "indicator",
        },
        "two_rows": {
            "files": write("rows.csv", "站点,时间,重金属(μg/L),\n,,铅,汞\nA,2024-01-01,4,1\n"),
            "header": ["站点", "时间", "铅(μg/L)", "汞(μg/L)"],
            "unpivot": "indicator",
        },
        "titles": {
            "files": [
                write(f"title{n}.csv", f"{title}\n站点,时间,铅,铁,硼砂\n{n},2024-01-01,4,0.2,\n")
                for n, title in enumerate(TITLES)
            ],
            "unpivot": "indicator",
        },
        "digits": {
            "files": [
                write(f"digits{n}.csv", "站点,日期,时间,pH\n" + "".join(f"{n}/{c},2024-05-01,{c},7\n" for c in clocks))
                for n, clocks in enumerate(CLOCKS)
            ],
            "unpivot": "indicator",
        },
        "points": {
            "files": write(
                "points.csv",
                "站点,时间,采样点,浊度\n"
                + "".join(
                    f"A,2024-01-01,{point},2\n" for point in ["1号管网点", "2号管网点", "东库原水", "管网末梢水"]
                ),
            ),
            "unpivot": "indicator",
        },
        "clock_first": {
            "files": write("date.csv", "站点,日期,时间,pH\nB,2024-05-01,21:00,7.5\nB,2024-05-01,合计,7.6\n"),
            "unpivot": "indicator",
        },
        "clock_long": {
            "files": write(
                "clock.csv",
                "站点,采样时间,时间,指标,数值\nA,2024-05-01,08:00,pH,7.1\nA,2024-05-01 00:00:00,12:00,pH,7.2\n"
                "A,2024-05-01 16:00,17:00,pH,7.3\nA,2024-05-01,,pH,7.0\n",
            )
        },
        "clock_wide": {
            "files": write("clocks.csv", "站点,采样时间,时间,pH\nA,2024年5月1日,20:30,7.4\n"),
            "unpivot": "indicator",
        },
        "limits": {
            "kind": "water_indicators",
            "files": write("limits.csv", "indicator,unit,limit_max\nlead,μg/L,10\nmercury,nmol/L,5\n"),
        },
        "works": {
            "kind": "water_facilities",
            "files": write(
                "works.csv",
                "工程编号;经度(°);纬度（°）;海拔(m)\nCafe\u0301;117,4694;31,8879;1,250\nCaf\u00e9;;;\n合计;;;25\n",
            ),
        },
        "wells": {
            "kind": "water_facilities",
            "files": write("wells.csv", "工程编号,高程(cm)\nW1,250\nW2,3m\n"),
            "columns": {"elevation": "高程(cm)"},
        },
        "devices": {"kind": "water_devices", "files": write("devices.csv", "设备编号,设备名称\nTotal,5台\n")},
        "bills": {
            "kind": "water_bills",
            "files": write(
                "bills.csv",
                "户号;表号;账期;用水量(m3);单价(元/吨)\nC1;;2024-03;1,250;2,5\nC2;;2024-03;1.250;2,5\n"
                "C1;小计;2024-03;48;\n合计;;;48;\n",
            ),
        },
        "bulk_bills": {
            "kind": "water_bills",
            "files": write(
                "bulk.csv", "单位：万元\n户号,账期,用水量(万吨),水费\nD1,2024-03,1.2,3\nD2,2024-03,5吨,9元\n"
            ),
            "columns": {"volume": "用水量(万吨)"},
        },
        "titled_bills": {
            "kind": "water_bills",
            "files": [
                write(f"titled{n}.csv", f"{title}\n户号,账期,用水量,水费\nT{n},2024-03,2,3\n")
                for n, title in enumerate(
                    ["水费表（万元）", "单位：元/吨、万吨、万元 填报人：张三", "月报（千吨万人工程）"]
                )
            ],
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


def test_names_and_findings_as_written(query):
    kept = query("select source_line, (indicator, qualifier, value) from water_readings where feed = 'results'")
    rejected = query("select source_line, rule from rejected_records where feed = 'results'")
    assert dict(zip(RESULTS, (outcome for _, outcome in sorted(kept + rejected)), strict=True)) == RESULTS


@pytest.mark.parametrize("name", DECIMALS)
def test_each_file_has_its_decimal_mark(query, name):
    of_file = f"feed = 'decimals' and parse_filename(source_file) = '{name}.csv'"
    kept = query(f"select source_line, value from water_readings where {of_file}")
    rejected = query(f"select source_line, rule from rejected_records where {of_file}")
    assert [outcome for _, outcome in sorted(kept + rejected)] == list(DECIMALS[name].values())


@pytest.mark.parametrize(
    ("feed", "kept", "rejected"),
    [
        ("unit_in_value", [("A", 0.00004), ("C", 0.0002), ("D", 0.003)], {"unit_unknown": 1, "units_row": 1}),
        ("unit_in_station", [("E", 100), ("H(东/西)", 5)], {"unit_unknown": 2}),
        ("unit_in_row", [("A", 0.004), ("A", 0.32), ("A", 7)], {"unit_unknown": 1, "units_row": 4}),
        ("unit_unbracketed", [("Zone C", 5), ("东区", 36)], {"water_total_row": 4}),
        ("unit_or_owner", [("A", 0.004), ("A", 7), ("B", 0.005), ("C", 0.006), ("D", 0.007)], {}),
        ("unit_in_title", [("A", 0.004), ("A", 0.1), ("A", 0.5), ("A", 7), ("B", 1000), ("C", 8)], {"unit_unknown": 1}),
    ],
)
def test_a_stated_unit_is_applied_or_refused(query, feed, kept, rejected):
    assert query("select station_id, value from water_readings where feed = ? order by all", feed) == kept
    rules = "select replace(rule, 'reading_', ''), count(*) from rejected_records where feed = ? group by all"
    assert dict(query(rules, feed)) == rejected


@pytest.mark.parametrize(("rows", "merged_cell"), SPLIT_HEADERS.items())
def test_a_header_of_two_rows_is_named(query, module_project, rows, merged_cell):
    """Reruns the check as if the feed had these rows and no `header`, since a build that stops serves one case."""
    *texts, line = rows
    models = module_project.folder / "target/compiled/qingxi/models/water/staging"
    with duckdb.connect(module_project.database) as warehouse:
        [(schema,)] = warehouse.sql("select schema_name from duckdb_tables where table_name = 'water_files'").fetchall()
        warehouse.begin()  # and never committed
        warehouse.execute(
            f"update {schema}.intake_files set head_lines = [1, 2], head_texts = $1, header_line = $2,"
            " header_text = $3, header = string_split($3, ',') where feed = 'two_rows'",
            [texts, line, texts[line - 1]],
        )
        for name in ("water_cells_near_header", "water_split_headers"):
            warehouse.execute(f"create or replace table {schema}.{name} as {(models / f'{name}.sql').read_text()}")
        problems = warehouse.sql(f"select problem from {schema}.water_split_headers").fetchall()
    expected = f"rows.csv: its header has two rows, lines 1 and 2, in which {merged_cell} stands"
    assert [expected in problem for (problem,) in problems] == ([True] if merged_cell else [])


def test_the_header_setting_replaces_two_rows(query):
    assert query("select indicator, value from water_readings where feed = 'two_rows' order by 1") == [
        ("lead", 0.004),
        ("mercury", 0.001),
    ]


def test_a_title_keeps_its_exceptions(query):
    values = dict(query("select (station_id::int, indicator), value from water_readings where feed = 'titles'"))
    assert {title: (values.get((n, "lead")), values.get((n, "iron"))) for n, title in enumerate(TITLES)} == TITLES


def test_own_limits_are_converted_or_refused(query):
    assert query("select source_line, rule from rejected_records where feed = 'limits'") == [
        (3, "reading_unit_unknown")
    ]
    assert query(
        "select indicator, value from water_readings"
        " where indicator in ('lead', 'mercury') and list_contains(flags, 'reading_beyond_limit')"
        " and feed <> 'titles' order by all"
    ) == [("lead", 0.5), ("mercury", 0.003)]


def test_a_date_is_joined_to_its_clock(query):
    times = "select strftime(measured_at, '%d %H:%M') from water_readings where feed like 'clock%' order by value"
    assert [time for (time,) in query(times)] == [
        "01 00:00",
        "01 08:00",
        "01 12:00",
        "01 16:00",
        "01 20:30",
        "01 21:00",
    ]
    assert query("select rule from rejected_records where feed like 'clock%'") == [("water_total_row",)]


def test_the_file_tells_what_a_clock_of_digits_means(query):
    times = dict(query("select station_id, strftime(measured_at, '%H:%M') from water_readings where feed = 'digits'"))
    assert [{clock: times.get(f"{n}/{clock}") for clock in clocks} for n, clocks in enumerate(CLOCKS)] == CLOCKS


def test_named_sample_points_stay_apart_and_have_their_class_limits(query):
    assert query(
        "select sample_point, list_contains(flags, 'reading_beyond_limit') from water_readings"
        " where feed = 'points' order by source_line"
    ) == [("1号管网点", True), ("2号管网点", True), ("东库原水", False), ("tap_water", True)]


def test_sheets_of_facilities_devices_and_bills(query):
    assert query("select facility_id, longitude, latitude, elevation_m from water_facilities order by 1") == [
        ("Caf\u00e9", 117.4694, 31.8879, 1.25),
        ("W1", None, None, 2.5),
        ("W2", None, None, 3),
    ]
    assert query("select customer_id, volume, unit_price from water_bills where feed = 'bills'") == [("C1", 1.25, 2.5)]
    assert query("select volume, charge from water_bills where feed = 'bulk_bills' order by 1") == [
        (5, 9),
        (12000, 30000),
    ]
    assert query(
        "select feed, source_line, rule from rejected_records where feed in ('works', 'devices', 'bills') order by all"
    ) == [
        ("bills", 3, "water_number_ambiguous"),
        ("bills", 4, "water_total_row"),
        ("bills", 5, "water_total_row"),
        ("devices", 2, "water_total_row"),
        ("works", 4, "water_total_row"),
    ]


def test_a_title_gives_the_units_of_bills(query):
    assert query("select volume, charge from water_bills where feed = 'titled_bills' order by customer_id") == [
        (2, 30000),
        (20000, 30000),
        (2, 3),
    ]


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
