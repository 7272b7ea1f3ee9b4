"""Made-up feeds that reach the places where the two engines could part."""

import csv
import datetime as dt
import gzip
import io
import json
import random
from itertools import chain

import test_standardize_names as names
import test_standardize_values as values
import yaml
from project import ROOT

HEADER = "terminal_id,behavior,channel,program,started_at,ended_at\n"
TABLE = """
    select 8280000000000001 as terminal_id, 'CCTV-1' as channel, timestamp '2025-03-01 08:00:00' as started_at,
        cast(600 as double) as duration, 'a"b' as note
    union all select 2, 'CCTV-2', timestamp '2025-03-01 09:00:00', 30.0, null"""


def overlaps(day, seed, rows=3_000):
    """A few terminals that crowd the ten minutes around each end of the day."""
    dice, lines = random.Random(seed), []
    for _ in range(rows):
        start = dt.datetime(2025, 3, day + dice.randrange(2)) + dt.timedelta(seconds=dice.randrange(-30, 30) * 10)
        end = start + dt.timedelta(seconds=dice.choice([0, 9, 10, 20, 30, 60, 200, 500]))
        content = dice.choice(["live,CCTV-1,", "live,湖南卫视,", "live,CCTV-5,", "点播,,狂飙(05)", "点播,,三体"])
        lines.append(f"T{dice.randrange(60)},{content},{start},{end}\n")
    return "".join(lines)


def texts(cases):
    """Every text in a nest of cases."""
    if isinstance(cases, dict):
        cases = list(cases.items())
    if isinstance(cases, list | tuple):
        return list(chain.from_iterable(map(texts, cases)))
    return [cases] if isinstance(cases, str) else []


def awkward_values():
    """The cases of the conversions' own tests, one to a row."""
    usual = {"behavior": "点播", "program": "三体", "started_at": "2025-03-01 08:00:00", "duration": "60"}
    cases = {
        "play_id": values.TEXTS,
        "playback_rate": values.NUMBERS,
        "started_at": values.TIMES,
        "duration": values.DURATIONS,
        "region": names.REGIONS,
        "channel": [names.CHANNELS, names.UNKNOWN_CHANNELS],
        "program": [names.PROGRAMS, names.TITLES, names.GARBLED, "Ame\u0301lie \uf979"],
    }
    rows = [usual | {field: text} for field, of_field in cases.items() for text in texts(of_field)]
    rows += [usual | {"date": "2025-03-01", "started_at": text} for text in texts(values.CLOCKS)]
    out = io.StringIO()
    writer = csv.DictWriter(out, ["terminal_id", "behavior", "date", *cases])
    writer.writeheader()
    writer.writerows(row | {"terminal_id": f"V{number}"} for number, row in enumerate(rows))
    return out.getvalue()


def damaged_gbk():
    times = "1/3/2025 8:00,01/03/2025 08:30"
    lines = [
        *("某市收视明细", "", "终端,类型,频道,节目,开始时间,结束时间,备注"),
        f"G1,0,浙江卫视,新闻#,{times},it's ${{env:HOME}} \\n",
        f"G2,0,浙江卫视,新闻#5,{times},",
        f'G3,1,,"两\r\n\r\n行",{times},',
        f'G4,1,,"没有结尾,{times},',
        f"G5,1,,你好,李焕英,{times},备注",
        f'G6,1,,"{"很长" * 10_000},""x""",{times},',
        f"G7,1,,{'x' * 1_000_001},{times},",
        ",,,,,,",
        f"G8,0,CCTV-1,,{times},　测试　",
    ]
    return gzip.compress("\r\n".join(lines).encode("gbk").replace(b"#", b"\xd6"))


def nested_json():
    rows = [
        {"box": {"id": number}, "channel": "CCTV-1", "started_at": 1740830400, "duration": 60} for number in range(3)
    ]
    return "\n".join([*map(json.dumps, rows), "", "{not json", '{"box": {"id": 9}} {"box": {"id": 10}}'])


def first_day(project):
    """Saves the files, and returns their feeds and the samples."""
    project.write("logs/1日 a.csv", "\ufeff" + HEADER + overlaps(1, seed=1))
    project.write("logs/growing.csv", HEADER + overlaps(1, seed=2, rows=100))
    samples = ROOT / "samples" / "viewing"
    listed = yaml.safe_load((samples / "feeds.yml").read_text(encoding="utf-8"))["feeds"]
    return {name: feed | {"files": str(samples / feed["files"])} for name, feed in listed.items()} | {
        "dense": {"files": "logs"},
        "values": {"files": project.write("values.csv", awkward_values())},
        "gbk": {
            "files": project.write("gbk.csv.gz", damaged_gbk()),
            "encoding": "gb18030",
            "time_format": "%d/%m/%Y %H:%M",
            "timezone": "UTC",
            "columns": {"terminal_id": "终端", "behavior": {"from": "类型", "map": {"0": "live", "1": "on_demand"}}},
            "keep": "备注",
            "irrelevant": {"备注": "测试"},
        },
        "json": {"files": project.write("nested.jsonl", nested_json()), "columns": {"terminal_id": "box.id"}},
    }
