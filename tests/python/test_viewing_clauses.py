"""Each clause of GY/T 418, from a file to the published tables. A case is a terminal, and all share one build."""

import re

import duckdb
import pytest

HEADER = [
    *("terminal_id", "started_at", "ended_at", "duration", "behavior", "channel", "program", "content_id", "region"),
    *("play_id", "start_position", "playback_rate", "box"),
]
START, END = "2025-03-01 08:05:00", "2025-03-01 08:35:00"
USUAL = {"started_at": START, "ended_at": END, "channel": "CCTV-1"}
FILM = {"channel": "", "program": "film"}

# Content start-end, in seconds after 08:00.
OVERLAPS = {
    "A 0-60, A 30-90": "A 0-90",
    "A 0-100, A 20-30": "A 0-100",
    "A 0-100, A 20-30, A 100-150": "A 0-150",
    "A 0-60, B 30-90": "A 0-30, B 30-90",
    "A 0-60, B 60-90": "A 0-60, B 60-90",
    "A 0-60, B 0-90": "B 0-90",
    "A 0-60, B 0-60": "A 0-60",
    "A 0-100, B 20-30": "A 0-20, B 20-30, A 30-100",
    "A 0-100, B 10-50, C 20-30": "A 0-10, B 10-20, C 20-30, B 30-50, A 50-100",
    "A 0-100, B 10-40, C 30-60": "A 0-10, B 10-30, C 30-60, A 60-100",
    "A 0-100, B 20-60, A 50-120": "A 0-20, B 20-60, A 60-120",
}


def span(started, ended, **fields):
    started_at, ended_at = (f"2025-03-01 08:{second // 60:02}:{second % 60:02}" for second in (started, ended))
    return {"started_at": started_at, "ended_at": ended_at} | fields


# Name: the rows' differences from USUAL, the columns to read, the records, and the rules in the ledger or the flags.
CASES = {
    "6.1.1 bad bytes cost one field": ([{"program": "a\udcffb"}], "program", [(None,)], "field_undecodable"),
    "6.1.1 or the row, if it is a key": ([{"channel": "a\udcffb"}], "1", [], "key_undecodable"),
    "6.1.1 a character has one spelling": (
        [span(0, 9, channel="", program="Ame\u0301lie \uf979"), span(9, 20, channel="", program="Amélie 凉")],
        *("program, duration_seconds", [("Amélie凉", 20)], "cut_joined position_filled rate_filled"),
    ),
    "6.1.2 escapes": ([{"play_id": '"a\nb\x07"'}], "play_id ~ '[ -~]+'", [(True,)], "characters_escaped"),
    "6.1.3 stray quote": ([{"program": '"open'}, span(0, 9)], "duration_seconds", [(9,)], "line_unsplittable"),
    "6.1.4 empty surplus": ([{"box": ",,"}], "duration_seconds", [(1800,)], ""),
    "6.1.4 unreadable when realigned": ([{"box": "x,y", "region": "440103"}], "1", [], "fields_misaligned"),
    "6.1.5 no time": ([{"started_at": "NULL"}], "1", [], "time_missing"),
    "6.1.5 no content": ([{"channel": "\\N"}], "1", [], "content_missing"),
    "6.1.5 placeholders are no channel, and no shared id": (
        [span(n, n + 9, channel="-", program=title, content_id="nan") for n, title in [(0, "a"), (5, "b")]],
        *("behavior, program, content_id", [("on_demand", "a", None), ("on_demand", "b", None)]),
        "overlap_trimmed position_filled rate_filled",
    ),
    "6.1.5 ids that a data frame saved": (
        [{"channel": "101.0", "content_id": "7.0", "play_id": "8.0", "program": "nan"}],
        *("channel_code, content_id, play_id, program", [("PT111108", "7", "8", None)], "program_placeholder"),
    ),
    "6.1.6.1 unreadable": ([{"started_at": "03/01/2025 08:05"}], "1", [], "time_unreadable"),
    **{
        f"6.1.6.1 {time}": ([{"started_at": time}], "started_at::text", [(START,)], "")
        for time in (
            *("2025-03-01T00:05:00Z", "2025-03-01T08:05:00+08:00", "2025/3/1 8:05", "20250301080500", "1740787500"),
            *("1740787500000", "2025年3月1日 8时5分0秒", "２０２５-０３-０１ ０８:０５:００"),
        )
    },
    "6.1.6.1 end of day": ([{"ended_at": "2025-03-01 24:00:00"}], "ended_at::text", [("2025-03-02 00:00:00",)], ""),
    **{
        f"6.1.6.1 lasts {duration}": ([{"ended_at": "", "duration": duration}], "duration_seconds", [(3723,)], "")
        for duration in ("3723", "01:02:03", "1时2分3秒")
    },
    "6.1.6.1 end and duration": ([{"started_at": "", "duration": 1800}], "started_at::text", [(START,)], ""),
    "6.1.6.2 one channel": (
        [{"channel": name} for name in ("中央1台-高清", "CCTV1综合", "cctv-1 HD")],
        *("channel_code", [("2100001001",)], "duplicate_row"),
    ),
    "6.1.6.2 two channels": (
        [span(0, 9, channel="CCTV-5"), span(9, 20, channel="CCTV-5+")],
        *("duration_seconds", [(9,), (11,)], "channel_without_code"),
    ),
    "6.1.6.2 unknown": (
        [span(0, 9, channel="Town TV"), span(9, 20, channel="ＴＯＷＮ tv HD")],
        *("channel_name, duration_seconds", [("Town TV", 20)], "channel_unresolved cut_joined"),
    ),
    "6.1.6.2 directory": ([{"channel": "101"}], "channel_code", [("PT111108",)], ""),
    "6.1.6.3 name": ([{"region": "广州市天河区"}], "region_code", [("440106",)], ""),
    "6.1.6.3 short code": ([{"region": "4403"}], "region_code", [("440300",)], ""),
    "6.1.6.3 ambiguous": ([{"region": "朝阳区"}], "region_code, region_name", [(None, "朝阳区")], "region_unresolved"),
    "6.1.6.4 episode": ([{"program": "《狂飙》05 高清"}], "series, episode", [("狂飙", 5)], ""),
    "6.1.6.4 placeholder": ([{"program": "暂无节目信息"}], "program", [(None,)], "program_placeholder"),
    "6.1.6.4 garbled": ([{"program": "%E7%8B%82%E9"}], "program", [("%E7%8B%82%E9",)], "program_unresolved"),
    "6.2.1 duration removed": ([{"duration": -5}], "duration_seconds", [(1800,)], "duration_out_of_range"),
    "6.2.1 duration needed": ([{"ended_at": "", "duration": -5}], "1", [], "duration_negative"),
    "6.2.1 position and rate": (
        [FILM | {"start_position": -1, "playback_rate": 16.5}],
        *("start_position_seconds, playback_rate", [(0, 1)]),
        "position_out_of_range position_filled rate_out_of_range rate_filled",
    ),
    "6.2.1 a whole day": ([{"ended_at": "2025-03-02 08:05:00"}], "duration_seconds", [(86400,)], ""),
    "6.2.1 over a day": ([{"ended_at": "2025-03-02 08:05:01"}], "1", [], "record_too_long"),
    "6.2.1 too early": ([{"started_at": "1999-12-31 23:59:59"}], "1", [], "date_out_of_range"),
    "6.2.1 too late": (
        [{"started_at": "2099-01-01 08:00", "ended_at": "2099-01-01 09:00"}],
        "1",
        [],
        "date_out_of_range",
    ),
    "6.2.2 spelling": ([{"behavior": "直播"}], "behavior", [("live",)], ""),
    "6.2.2 unknown": ([{"behavior": "karaoke"}], "behavior", [(None,)], "behavior_unknown position_filled rate_filled"),
    "6.2.3 equal or reversed": ([span(9, 9), span(20, 10)], "1", [], "start_not_before_end"),
    "6.2.5 irrelevant": ([{"box": "test"}], "1", [], "irrelevant"),
    "6.3.2 and 6.3.3 live": ([{}], "start_position_seconds, playback_rate", [(None, None)], ""),
    "6.3.2 and 6.3.3 on demand": (
        [FILM],
        *("behavior, start_position_seconds, playback_rate", [("on_demand", 0, 1)], "position_filled rate_filled"),
    ),
    "6.3.4 midnight": (
        [{"ended_at": "2025-03-01 23:59:59"}, {"started_at": "2025-03-02 00:00:00", "ended_at": "2025-03-02 00:10:00"}],
        *("ended_at::text", [("2025-03-02 00:10:00",)], "cut_joined"),
    ),
    "6.3.4 two seconds": ([span(0, 9), span(11, 20)], "duration_seconds", [(9,), (9,)], ""),
    "6.3.4 other programme": ([span(0, 9, program="a"), span(9, 20, program="b")], "program", [("a",), ("b",)], ""),
    "6.3.4 other play": ([span(0, 9, play_id="a"), span(9, 20, play_id="b")], "play_id", [("a",), ("b",)], ""),
    "6.3.4 position jumps": (
        [span(n, n + 10, start_position=at, playback_rate=2, **FILM) for n, at in [(0, 5), (10, 25), (20, 300)]],
        *("start_position_seconds, duration_seconds", [(5, 20), (300, 10)], "cut_joined"),
    ),
    "6.4.1 marked before joining": ([span(0, 9), span(9, 20), span(9, 20)], "1", [(1,)], "duplicate_row cut_joined"),
    "6.4.1 kept fields count": ([{"box": "a"}, {"box": "b"}], "box", [("a",)], "overlap_merged"),
    "6.4.2 live and timeshift": (
        [span(0, 60), span(30, 90, behavior="时移", start_position=0, playback_rate=1)],
        *("behavior, duration_seconds", [("live", 30), ("timeshift", 60)], "overlap_trimmed"),
    ),
    "6.4.2 position moves on": (
        [span(0, 100, start_position=10, playback_rate=1.5, **FILM), span(20, 30)],
        *("start_position_seconds", [(10,), (None,), (55,)], "overlap_trimmed"),
    ),
    "6.4.2 shared id": (
        [{"started_at": f"2025-03-01 08:0{n}", "ended_at": f"2025-03-01 16:0{n}"} for n in range(4)],
        *("duration_seconds", [(28980,)], "overlap_merged terminal_shared"),
    ),
    "6.5 own start": ([span(1, 20, region="540102"), span(20, 50, region="540102")], "1", [], "incident_declared"),
    "6.5 end is open": ([span(2, 20, region="540102")], "duration_seconds", [(18,)], ""),
    "6.5 other region": ([span(1, 20, region="440103")], "duration_seconds", [(19,)], ""),
    "6.5 not a later row's": ([span(0, 1, region="54"), span(1, 20, region="54")], "1", [(1,)], "cut_joined"),
    "6.5 trimmed stays trimmed": (
        [span(0, 60, region="54"), span(1, 20, region="54", channel="广东珠江")],
        *("duration_seconds", [(1,), (40,)], "incident_declared overlap_trimmed"),
    ),
}
TERMINALS = {name: f"t{number}" for number, name in enumerate([*CASES, *OVERLAPS])}


def spans_of(text):
    return [(channel, int(start), int(end)) for channel, start, end in re.findall(r"(\w) (\d+)-(\d+)", text)]


def lines_of(name, rows):
    rows = [USUAL | {"terminal_id": TERMINALS[name]} | row for row in rows]
    return [",".join(str(row.get(field, "")) for field in HEADER) for row in rows]


@pytest.fixture(scope="module")
def built(module_project):
    lines = [",".join(HEADER)]
    for name, (rows, *_) in CASES.items():
        lines += lines_of(name, rows)
    for name in OVERLAPS:
        lines += lines_of(name, [span(start, end, channel=channel) for channel, start, end in spans_of(name)])
    texts = {
        "cases": "\n".join(lines).encode(errors="surrogateescape"),
        "gbk": "节目名称,机顶盒号,日期,开始时间,结束时间\n你好,李焕英,g,2025/3/1,23:50,0:20".encode("gbk"),
        "dated": "terminal_id,channel,date,started_at,ended_at\nd,CCTV-1,2025-04-03 00:00:00,235000,0:20",
        "numeric": "terminal_id,channel,date,started_at,ended_at\n"
        "n,A,20250301,41500,45718\nn,B,20250301,45717.75,45718",
        "unused": "terminal_id,channel,started_at,ended_at,时长(分钟),时间(时),action,event_name\n"
        f"x,A,{START},{END},-,,,",
        "unnamed": f"terminal_id,channel,started_at,duration\n ,CCTV-1,{START},5\n8.28E+15,CCTV-1,{START},5\n"
        f"undefined,CCTV-1,{START},5\n12.0,CCTV-1,{START},5",
        "units": f"terminal_id,program,started_at,时长（分钟）,position_ms\nu,film,{START},1.5,4000",
        "beats": "terminal_id,channel,beat_at\n" + "".join(f"h,CCTV-1,2025-03-01 08:0{n}\n" for n in (0, 1, 3, 6)),
        "events": "terminal_id,event,channel,event_at\n"
        + "".join(
            f"e,{row},2025-03-01 0{n}:00\n" for n, row in enumerate(["换台,A", "tune,B", "待机,", "off,", "on,A"])
        ),
        "channels": "channel,channel_code,channel_name\n101,PT111108,求索纪录",
        "incidents": "started_at,ended_at,region\n2025-03-01 08:00:01,2025-03-01 08:00:02,西藏",
    }
    settings = {
        "cases": {"encoding": "utf-8", "keep": "box", "irrelevant": {"box": "test"}},
        "gbk": {"columns": {"terminal_id": "机顶盒号"}},
        "dated": {"time_format": "%Y-%d-%m %H:%M:%S", "timezone": "UTC"},
        "units": {"columns": {"duration": "时长(分钟)", "start_position": "position_ms"}},
        "beats": {"shape": "heartbeats", "heartbeat_seconds": 60},
        "events": {"shape": "events"},
        "channels": {"kind": "channels"},
        "incidents": {"kind": "incidents"},
    }
    files = {feed: module_project.write(f"{feed}.csv", text) for feed, text in texts.items()}
    module_project.build(feeds={feed: {"files": files[feed]} | settings.get(feed, {}) for feed in files})
    return module_project


def records(project, terminal, columns):
    return project.query(f"select {columns} from viewing_records where terminal_id = ? order by started_at", terminal)


def counts(project, feed):
    return dict(project.query("select rule, row_count from rule_counts where feed = ?", feed))


@pytest.mark.parametrize("name", CASES)
def test_clause(built, name):
    _, columns, expected, rules = CASES[name]
    assert records(built, TERMINALS[name], columns) == expected
    applied = built.query(
        """
        select unnest(flags) from viewing_records where terminal_id = $1
        union select rule from rejected_records where starts_with(raw, $1 || ',')
        """,
        TERMINALS[name],
    )
    assert {rule for (rule,) in applied} == set(rules.split())


@pytest.mark.parametrize("given", OVERLAPS)
def test_overlap_table(built, given):
    seconds = "channel_name, epoch(started_at::time) - 28800, epoch(ended_at::time) - 28800"
    assert records(built, TERMINALS[given], seconds) == spans_of(OVERLAPS[given])


def test_gbk_is_transcoded_realigned_and_rolled_past_midnight(built):
    assert records(built, "g", "program, ended_at::text") == [("你好,李焕英", "2025-03-02 00:20:00")]
    assert {"fields_realigned", "end_rolled_past_midnight"} < set(counts(built, "gbk"))


def test_a_date_and_its_clocks_take_the_format_and_the_zone_once(built):
    assert records(built, "d", "started_at::text, duration_seconds") == [("2025-03-05 07:50:00", 1800)]


def test_a_clock_may_have_lost_its_leading_zero(built):
    assert records(built, "n", "started_at::text, ended_at::text") == [
        ("2025-03-01 04:15:00", "2025-03-01 04:57:18"),
        ("2025-03-01 18:00:00", "2025-03-02 00:00:00"),
    ]


def test_columns_that_the_shape_does_not_need_stop_nothing(built):
    assert records(built, "x", "duration_seconds") == [(1800,)]


def test_a_header_gives_the_unit_of_its_numbers(built):
    assert records(built, "u", "duration_seconds, start_position_seconds") == [(90, 4)]


def test_a_build_takes_9999_platforms_and_no_more(built):
    """So many feeds would take minutes, so their labels are made up and then rolled back."""
    model = next(built.folder.glob("target/compiled/**/viewing_scope_labels.sql")).read_text(encoding="utf-8")
    store = "main_qingxi_store.viewing_label_store"
    add = f"""insert into {store} select label.* replace (uuid() as platform)
        from (from {store} where rule is null limit 1) as label, range(?)"""
    count = f"select max(platform_no) from ({model})"
    with duckdb.connect(built.database) as connection:
        connection.execute("begin")
        connection.execute(add, [9_999 - connection.execute(count).fetchall()[0][0]])
        assert connection.execute(count).fetchall() == [(9_999,)]
        connection.execute(add, [1])
        with pytest.raises(duckdb.Error, match="at most 9,999 platforms"):
            connection.execute(count).fetchall()
        connection.execute("rollback")


def test_a_row_needs_a_terminal(built):
    assert counts(built, "unnamed") == {"terminal_missing": 2, "terminal_rounded": 1}
    assert records(built, "12", "duration_seconds") == [(5,)]


def test_heartbeats_chain_within_two_intervals(built):
    assert records(built, "h", "minute(started_at), minute(ended_at)") == [(0, 4), (6, 7)]
    assert counts(built, "beats") == {"heartbeat_chained": 2}


def test_a_view_ends_at_the_next_event_or_the_cap(built):
    assert records(built, "e", "channel_name, hour(started_at), hour(ended_at)") == [
        ("A", 0, 1),
        ("B", 1, 2),
        ("A", 4, 10),
    ]
    assert counts(built, "events") == {
        "channel_unresolved": 3,
        "event_closed": 1,
        "event_unmatched": 1,
        "view_capped": 1,
    }


def test_every_row_is_read_and_has_one_fate(built):
    rows = sum(len(case[0]) for case in CASES.values()) + sum(len(spans_of(given)) for given in OVERLAPS)
    balance = "select rows_read, rows_kept + rows_merged + rows_rejected from feed_balance where feed = 'cases'"
    assert built.query(balance) == [(rows, rows)]


def test_a_range_keeps_whole_the_rows_that_start_or_end_in_it(project):
    hours = {
        "before": (7, 8),
        "ends_in": (7, 9),
        "inside": (8, 10),
        "starts_in": (9, 11),
        "after": (10, 11),
        "spans": (7, 11),
    }
    lines = [f"{name},CCTV-1,2025-03-01 {start}:00,2025-03-01 {end}:00" for name, (start, end) in hours.items()]
    log = project.write("log.csv", "\n".join(["terminal_id,channel,started_at,ended_at", *lines]))
    box = project.write("box.csv", "terminal_id,event,channel,time\nt,on,A,2025-03-01 9:00\nt,off,,2025-03-01 11:00")
    feeds = {"log": {"files": log}, "box": {"files": box, "shape": "events"}}
    project.build(feeds=feeds, clean_from="2025-03-01 08:00:00", clean_to="2025-03-01 10:00:00")
    kept = project.query("select terminal_id, hour(started_at), hour(ended_at) from viewing_records order by 1")
    assert kept == [*((name, *hours[name]) for name in ("ends_in", "inside", "starts_in")), ("t", 9, 11)]
    assert counts(project, "log") == {"outside_range": 3}
