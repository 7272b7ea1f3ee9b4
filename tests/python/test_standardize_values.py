"""The expression macros, compiled once and run on tables of cases."""

import re
from datetime import date, datetime
from itertools import chain

import duckdb
import pytest
from hypothesis import given
from hypothesis import strategies as st

FORMATS = ["%d/%m/%Y %H:%M", "%m/%d/%Y", "%Y-%d-%m %H:%M:%S", "%d.%m.%Y %H:%M %z", "%d/%m/%Y o'clock %H"]
CALLS = {
    "clean_text": "clean_text('x')",
    "is_undecodable": "is_undecodable('x')",
    "half_width": "half_width('x')",
    "match_key": "match_key('x')",
    "number": "parse_number('x')",
    "time": "parse_time('x')",
    "nested_time": "parse_time(qingxi.clean_text('x'))",
    "file_time": f"parse_time('x', time_format='cases.a', source_zone='cases.b', known_formats={FORMATS})",
    "micros": "parse_micros('x')",
    "date": "parse_date('x')",
    "clock": "parse_clock('x')",
    "duration": "parse_duration('x', unit='a')",
    "cells": "split_line('x', 'a')",
}

TEXTS = {
    "00123": "00123",
    "a b": "a b",
    " a": "a",
    "a ": "a",
    "\ufeff\u3000狂飙\u00a0\t\r\n": "狂飙",
    '="00123"': "00123",
    ' =" 007 " ': "007",
    "=1+1": "=1+1",
    'say "hi"': 'say "hi"',
    "Nullarbor": "Nullarbor",
    "AC\\DC": "AC\\DC",
    "a\nb": "a\\nb",
    "a\\nb": "a\\\\nb",
    "a\r\n\tb\\": "a\\r\\n\\tb\\\\",
    "a\x00\x1b\x85\u2028b": "a\\u0000\\u001B\\u0085\\u2028b",
    "a\x7f": "a\\u007F",
} | dict.fromkeys([None, "", "  ", "\u3000", "NULL", "null", " NULL ", "\\N", '=""', "狂\ufffd"])

NUMBERS = {
    "1.5": 1.5,
    "-3": -3,
    " +３．５ ": 3.5,
    "−2": -2,
    ".5": 0.5,
    "5.": 5,
    "1,234": 1234,
    "1,234,567.5": 1234567.5,
    "1 234": 1234,
    "1,5": 1.5,
    "0,125": 0.125,
    "1234,567": 1234.567,
    "1.234,5": 1234.5,
    "1.234.567": 1234567,
    "1.2e3": 1200,
    "1E-2": 0.01,
    "1.2×10³": 1200,
    "1.2×10^3": 1200,
    "1,2 x 10⁻²": 0.012,
    "5*10-3": 0.005,
    "2×10¹⁰": 2e10,
    "1.2×103": None,
    "1²×10³": None,
    "10³": None,
    '="12"': 12,
} | dict.fromkeys([None, "", "inf", "NaN", "1e999", "9" * 400, "1_000", "0x10", "1,2,3", "1.2.3", "1 2", "-", "3米"])

TIMES = {
    "2025-03-01 16:29:52": [
        *["2025-03-01 16:29:52", "2025-03-01T16:29:52", "2025-03-01 16:29:52.999", "2025-03-01 16:29:52,5"],
        *["2025-03-01T08:29:52Z", "2025-03-01t08:29:52.123456789z", "2025-03-01T16:29:52+08:00"],
        *[
            "2025-03-01 08:29:52+00",
            "2025-03-01T04:59:52.5-03:30",
            "2025-03-01 02:59:52 -0530",
            "2025-03-01 08:29:52 UTC",
            "2025-3-1 9:29:52+01",
        ],
        *["2025-03-01T16:29:52+08:00[Asia/Shanghai]", "2025-03-01 16:29:52 GMT+8", "2025-03-01 16:29:52:123"],
        *["2025/3/1 16:29:52", "2025.03.01 16:29:52", "2025-3-1 4:29:52 PM", "2025/3/1 下午 4:29:52"],
        *["20250301162952", "20250301162952123", "20250301162952.0", "20250301T082952Z", "20250301 16:29:52"],
        *["2025年3月1日 16时29分52秒", "2025年03月01日16:29:52", "2025年3月1日 星期六 下午4点29分52秒"],
        *["1740817792", "1740817792999", "1740817792.75", "1740817792999999", "1740817792999.0", " 1740817792"],
        *["45717.68740740741", "45717,687407", "２０２５－０３－０１　１６：２９：５２", '="20250301162952"'],
        *["Mar 1, 2025 4:29:52 PM", "March 1st, 2025, 4:29:52\u202fpm", "1 March 2025 16:29:52"],
        *["01/Mar/2025:16:29:52 +0800", "Sat, 01 Mar 2025 08:29:52 GMT", "Sat Mar 01 16:29:52 CST 2025"],
        *["Sat Mar 01 2025 16:29:52 GMT+0800 (中国标准时间)", "\t2025-03-01  16:29:52 "],
        *[" 2025-03-01 16:29:52", "  2025/3/1 16:29:52  ", "2025年3月1日 16:29:52"],
        *["20250301_162952", "2025/03/01 16:29:52.120", "2025-03-01T08:29:52.000+0000", "2025-03-01T04:59:52-0330"],
        *["01/Mar/2025:04:59:52 -0330", "01/MAR/2025:08:29:52 +00", "01-MAR-2025 16:29:52", "2025-03-01 03:29:52-05"],
    ],
    "2025-03-01 08:05:00": ["2025/3/1 8:05", "202503010805", "2025年3月1日 8时5分", "2025-03-01 00:05+00"],
    "2025-03-01 08:05:03": ["2025-03-01  8: 5: 3", "2025-03-01 00:05:3Z"],
    "2025-03-01 18:29:00": ["2025-03-01 06:29 PM", "2025年3月1日晚上6点29分"],
    "2025-03-01 12:05:00": ["2025-03-01 12:05 PM", "2025-03-01 中午12:05"],
    "2025-03-01 00:00:00": [
        *["2025-03-01", "2025/3/1", "20250301", "2025年3月1日", "45717", "01-Mar-2025", "2025-03-01 12:00 AM"],
        *["2025-02-28 24:00:00", "20250228240000", "2025/2/28 24:00", "2025年2月28日24时", "2025年2月28日 晚上12点"],
    ],
    "2024-12-31 00:00:00": ["Dec 31, 2024", "2024.12.31"],
    "1988-07-01 09:00:00": ["1988-07-01T00:00:00Z"],  # China kept summer time then
    "1965-01-02 03:04:05": ["1965年1月2日3时4分5秒"],
    None: [
        *[None, "", "--", "0", "2025", "2025-03", "16:29:52", "infinity", "epoch", "2.02503E+13", "199001011"],
        *["03/04/2025", "13/04/2025", "03/04/2025 16:29:52", "03-04-25 16:29:52", "25/3/1", "2025-3-116:29"],
        *["2025-02-30 00:00:00", "2025-13-01", "0000-00-00 00:00:00", "20250230120000", "202503011", "9" * 30],
        *["2025-03-01 24:00:01", "2025-03-01 25:00:00", "2025-03-01 16:60:00", "2025-03-01 16:29:61"],
        *["2025-03-01 16:29:52 EST", "2025-03-01 16:29:52+25:00", "2025-03-01 16:29 AM", "2025-03-01 16:29:52x"],
        *["2025年2月30日 16:29:52", "2025年3月1日 16:60", " 2025-03-01 25:00:00 ", "20250301 16:2952"],
        *["01-Mar-25 16:29:52", "30/Feb/2025:16:29:52 +0800", "25-03-01 4:29:52 PM", "Sat Mar 01 16:29:52 EST 2025"],
    ],
}

FILE_TIMES = {
    ("03/04/2025 08:05", FORMATS[0], None): "2025-04-03 08:05:00",
    (" ０3/04/2025", FORMATS[1], None): "2025-03-04 00:00:00",
    ("2025-03-04 08:05:00", FORMATS[2], None): "2025-04-03 08:05:00",
    ("03.04.2025 08:05 +0100", FORMATS[3], "Asia/Tokyo"): "2025-04-03 15:05:00",
    ("03/04/2025 o'clock 08", FORMATS[4], None): "2025-04-03 08:00:00",
    ("2025-03-04 08:05:00", FORMATS[0], None): "2025-03-04 08:05:00",
    ("03/04/2025 08:05", FORMATS[0], "UTC"): "2025-04-03 16:05:00",
    ("03/04/2025 08:05", None, None): None,
    ("03/04/25", FORMATS[1], None): None,
    ("infinity", FORMATS[1], None): None,
    ("2025-03-01 08:29:52", None, "UTC"): "2025-03-01 16:29:52",
    ("2025年7月1日 8时", None, "America/New_York"): "2025-07-01 20:00:00",
    ("45717.5", None, "UTC"): "2025-03-01 20:00:00",
    ("2025-03-01T16:29:52+08:00", None, "UTC"): "2025-03-01 16:29:52",
    ("1740817792", None, "America/New_York"): "2025-03-01 16:29:52",
}

CLOCKS = (
    dict.fromkeys(["08:05:00", "8:05", "080500", "8时5分", "上午8:05", " ８：０５", "0.336805556"], 29100)
    | dict.fromkeys(["8:05 PM", "20:05:00.9", "1899-12-31 20:05:00"], 72300)
    | {"24:00:00": 86400, "12:00:01 AM": 1, "0": 0, "1.15741E-05": 1}
    | dict.fromkeys([None, "", "8", "805", "24:00:01", "8:61", "2025-03-01 08:05:00", "1740817792", "45717.5"])
)

DURATIONS = (
    dict.fromkeys(["3723", "3,723", "3722.6", "３７２３", "01:02:03", "1:02:03", "62:03", "1:02:03.2"], 3723)
    | dict.fromkeys(["1时2分3秒", "1小时2分钟3秒", "PT1H2M3S", "1h 2m 3s", "3723秒", "3723000ms"], 3723)
    | dict.fromkeys(["1899-12-31 01:02:03", "1899-12-30T01:02:03", "1:02:03 AM", "0 days 01:02:03"], 3723)
    | dict.fromkeys(["26:00:00", "1 day, 2:00:00", "P1DT2H", "1900-01-01 02:00:00", "1天2小时"], 93600)
    | {"117分钟": 7020, "1.5小时": 5400, "PT1H": 3600, "100:00:00": 360000, "12:02:00 AM": 120, "0": 0}
    | {"-5": -5, "-00:01:00": -60, "-1:30": -90, "-1分": -60}
    | dict.fromkeys([None, "", "-", "P", "P1M", "long", "inf", "1:61:00", "1:2:3:4", "9" * 25, "2025-03-01 01:02:03"])
)


@pytest.fixture(scope="module")
def convert(module_project):
    compiled = module_project.render(**{name: "{{ qingxi." + call + " }}" for name, call in CALLS.items()})
    connection = duckdb.connect()
    connection.execute("set timezone = 'America/Lima'")  # the machine's zone must not matter

    def run(name, cases):
        """Maps each case, a value or a value with its file's settings a and b, to the macro's result."""
        rows = [(*case, None)[:3] if isinstance(case, tuple) else (case, None, None) for case in cases]
        columns = "unnest($1::text[]) as x, unnest($2::text[]) as a, unnest($3::text[]) as b"
        query = f"select {compiled[name]} from (select {columns}) as cases"
        results = connection.execute(query, [list(column) for column in zip(*rows, strict=True)]).fetchall()
        return {case: result for case, (result,) in zip(cases, results, strict=True)}

    return run


def moment(text):
    return text and datetime.fromisoformat(text)


@pytest.mark.parametrize(
    ("name", "cases"),
    [
        ("clean_text", TEXTS),
        ("is_undecodable", {"a\ufffd": True, "a": False}),
        ("half_width", {"ＣＣＴＶ－５＋\u3000（高清）＼＇～": "CCTV-5+ (高清)\\'~", "。": "。", None: None}),
        ("match_key", {" Ｔerminal\u3000ID\ufeff": "terminalid", "开始 时间": "开始时间", None: None}),
        ("number", NUMBERS),
        ("time", {text: moment(expected) for expected, texts in TIMES.items() for text in texts}),
        ("nested_time", {text: moment(expected) for expected, texts in TIMES.items() for text in texts}),
        ("file_time", {case: moment(expected) for case, expected in FILE_TIMES.items()}),
        ("date", {"1990.1.2": date(1990, 1, 2), "19900102": date(1990, 1, 2), "32875": date(1990, 1, 2), "1990": None}),
        ("micros", dict.fromkeys(["2025-03-01T16:29:52.12Z", "1740817792120", "20250301162952120"], 120_000)),
        ("micros", dict.fromkeys(["2025-03-01 16:29:52+08:00", "1740817792", "20250301162952", "2025.03.01"])),
        ("clock", CLOCKS),
        ("duration", DURATIONS),
        ("duration", {("1500", "ms"): 2, ("1,499", "ms"): 1, ("00:01:00", "ms"): 60, ("117", "min"): 7020}),
    ],
)
def test_cases(convert, name, cases):
    results = convert(name, cases)
    assert {case: result for case, result in results.items() if result != cases[case]} == {}


@given(st.lists(st.text('\\nrtu01B"\n\r\t\x00\x1b\x7f狂', max_size=8), min_size=20, max_size=40))
def test_escaping_is_reversible(convert, middles):
    def unescape(match):
        return {"n": "\n", "r": "\r", "t": "\t", "\\": "\\"}.get(match[1]) or chr(int(match[1][1:], 16))

    for original, escaped in convert("clean_text", [f"<{middle}>" for middle in middles]).items():
        assert escaped.isprintable()
        assert re.sub(r"\\([\\nrt]|u[0-9A-F]{4})", unescape, escaped) == original


CELLS = st.tuples(st.text('a狂 ,|"', max_size=3), st.booleans())


@given(st.lists(st.lists(CELLS, min_size=1, max_size=4), min_size=20, max_size=40), st.sampled_from([",", "|"]))
def test_a_line_splits_into_its_cells_whichever_are_quoted(convert, rows, separator):
    def written(cell, is_quoted):
        return '"' + cell.replace('"', '""') + '"' if is_quoted or separator in cell or '"' in cell else cell

    lines = {(separator.join(written(*each) for each in row), separator): [cell for cell, _ in row] for row in rows}
    assert convert("cells", list(lines)) == lines


def damaged(texts):
    places = [(text, cut) for text in texts if text for cut in range(len(text))]
    return sorted({text[:cut] + filler + text[cut + 1 :] for text, cut in places for filler in ("", *"09-: +")})


def test_damaged_values_never_raise(convert):
    cases = damaged([*chain(*TIMES.values()), *DURATIONS])
    for name in ["time", "clock", "duration", "number"]:
        assert any(convert(name, cases).values())
    assert all(time.microsecond == 0 for time in convert("time", cases).values() if time)


@pytest.mark.parametrize(
    ("name", "texts"),
    [("time", [*chain(*TIMES.values())]), ("clock", CLOCKS), ("duration", DURATIONS), ("number", NUMBERS)],
)
def test_the_fast_paths_agree_with_the_general_reader(convert, name, texts):
    """No fast path takes a value with an ideographic space on each side."""
    padded = {case: f"\u3000{case}\u3000" for case in damaged(texts)}
    fast, general = convert(name, padded), convert(name, padded.values())
    assert any(general.values())
    assert [(case, fast[case], general[text]) for case, text in padded.items() if fast[case] != general[text]] == []
