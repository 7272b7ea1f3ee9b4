"""The ratings and the impact mart, against a worked example and against counting every second."""

import json
import random
from collections import Counter, defaultdict
from datetime import date, datetime, timedelta

import pytest
from pytest import approx

FIRST, SECOND = date(2025, 3, 1), date(2025, 3, 2)
WORKED = """terminal_id,behavior,channel,program,region,started_at,ended_at
a,live,CCTV-1,,440103,2025-03-01 23:58:30,2025-03-02 00:01:15
b,live,中央1台,,440104,2025-03-01 23:59:00,2025-03-01 23:59:10
b,live,CCTV-2,,440104,2025-03-01 23:59:10,2025-03-01 23:59:40
b,live,CCTV-1,,440104,2025-03-01 23:59:40,2025-03-02 00:00:00
c,on_demand,,三体,440103,2025-03-01 20:00:00,2025-03-01 21:00:00
d,catchup,CCTV-2,,,2025-03-01 10:00:00,2025-03-01 10:10:00
"""
FAULTY = """terminal_id,channel,started_at,ended_at
a,CCTV-1,2025-03-01 08:00:00,2025-03-01 09:00:00
a,CCTV-1,2025-03-01 08:00:00,2025-03-01 09:00:00
a,CCTV-1,2025-03-01 08:45:00,2025-03-01 10:00:00
a,CCTV-2,2025-03-01 09:15:00,2025-03-01 09:45:00
,CCTV-1,2025-03-01 23:00:00,2025-03-02 02:00:00
b,CCTV-1,2025-03-01 12:00:00,2099-12-31 00:00:00
c,CCTV-1,2025-03-01 13:00:00,2025-03-01 12:00:00
d,CCTV-1,soon,later
"""
NAMESAKES = """terminal_id,channel,started_at,ended_at
a,101,2025-03-01 19:00:00,2025-03-01 19:03:00
b,102,2025-03-01 21:59:00,2025-03-01 22:01:00
"""
LINEUP = "channel,channel_code,channel_name\n101,3219001002,新闻综合\n102,3219001003,新闻综合\n"
CHANNEL = "coalesce(channel_code, channel_name)"


def random_log(shape):
    """Short spans on a coarse grid around midnight, so that they overlap, tie, touch and cross."""
    dice = random.Random(shape)
    lines = ["terminal_id,behavior,channel,region,started_at,ended_at,event"]
    for _ in range(400):
        start = datetime(2025, 3, 1, 23, 40) + timedelta(seconds=dice.randrange(120) * 20 + dice.choice([0, 0, 1]))
        end = start + timedelta(seconds=dice.choice([7, 20, 40, 60, 200, 900]))
        behavior, event = dice.choice(["live"] * 4 + ["timeshift"]), dice.choice(["tune"] * 3 + ["standby"])
        channel, region = dice.choice(["CCTV-1", "CCTV-2", "社区频道"]), dice.choice(["440103", "440104", "999999"])
        lines += [f"t{dice.randrange(15)},{behavior},{channel},{region},{start},{end},{event}"] * dice.choice(
            [1, 1, 1, 2]
        )
    return "\n".join(lines)


@pytest.fixture(scope="module")
def feeds(module_project):
    logs = {"worked": WORKED, "faulty": FAULTY, "namesakes": NAMESAKES}
    logs |= {name: random_log(name) for name in ("spans", "beats", "events")}
    feeds = {
        name: {"files": module_project.write(f"{name}.csv", text), "platform": name} for name, text in logs.items()
    }
    feeds["beats"] |= {"shape": "heartbeats", "heartbeat_seconds": 30, "columns": {"ended_at": None}}
    feeds["events"] |= {"shape": "events", "max_view_seconds": 120, "columns": {"ended_at": None}}
    feeds["lineup"] = {"kind": "channels", "files": module_project.write("lineup.csv", LINEUP)}
    module_project.build(feeds=feeds)
    return feeds


@pytest.fixture
def query(module_project, feeds):
    return module_project.query


def measures(query, slot, where):
    rows = query(
        f"""select {slot}, channel_name, rating, reach, share, seconds_per_viewer from ratings_by_{slot}
            where platform = 'worked' and {where}"""
    )
    return {(str(row[0])[5:16], row[1]): row[2:] for row in rows}


def test_days_match_the_worked_example(query):
    # Four terminals are active on the 1st, and only `a` is on the 2nd: `b` stops at midnight exactly.
    assert measures(query, "day", "region = 'all'") == {
        ("03-01", "CCTV-1"): approx((120 / 4 / 86400, 2 / 4, 120 / 150, 60)),
        ("03-01", "CCTV-2"): approx((30 / 4 / 86400, 1 / 4, 30 / 150, 30)),
        ("03-02", "CCTV-1"): approx((75 / 86400, 1, 1, 75)),
    }
    assert measures(query, "day", "region = '440103'")["03-01", "CCTV-1"] == approx((90 / 2 / 86400, 1 / 2, 1, 90))


def test_minutes_match_the_worked_example(query):
    # `b` comes back to CCTV-1 within 23:59, and is one viewer.
    assert measures(query, "minute", "region = 'all'") == {
        ("03-01 23:58", "CCTV-1"): approx((30 / 4 / 60, 1 / 4, 1, 30)),
        ("03-01 23:59", "CCTV-1"): approx((90 / 4 / 60, 2 / 4, 90 / 120, 45)),
        ("03-01 23:59", "CCTV-2"): approx((30 / 4 / 60, 1 / 4, 30 / 120, 30)),
        ("03-02 00:00", "CCTV-1"): approx((1, 1, 1, 60)),
        ("03-02 00:01", "CCTV-1"): approx((15 / 60, 1, 1, 15)),
    }


def each_second(query):
    columns = f"feed, terminal_id, behavior, {CHANNEL}, coalesce(region_code, 'unknown'), started_at, duration_seconds"
    for *record, start, length in query(f"select {columns} from viewing_records"):
        for second in range(length):
            yield *record, start + timedelta(seconds=second)


@pytest.mark.parametrize("slot, length", [("day", 86400), ("minute", 60)])
def test_ratings_match_a_count_of_every_second(query, slot, length):
    active, viewed, markets = defaultdict(set), defaultdict(Counter), Counter()
    for platform, terminal, behavior, channel, own_region, moment in each_second(query):
        for region in ("all", own_region):
            active[platform, region, moment.date()].add(terminal)
            if behavior == "live":
                market = (platform, region, moment.date(), moment.date() if slot == "day" else moment.replace(second=0))
                viewed[*market, channel][terminal] += 1
                markets[market] += 1
    expected = {}
    for key, terminals in viewed.items():
        seconds, viewers, universe = terminals.total(), len(terminals), len(active[key[:3]])
        expected[key] = approx(
            (seconds / universe / length, viewers / universe, seconds / markets[key[:4]], seconds / viewers)
        )
    rows = query(
        f"""select platform, region, day, {slot}, {CHANNEL}, rating, reach, share, seconds_per_viewer
            from ratings_by_{slot}"""
    )
    assert len(rows) == len(expected) > 50
    assert {row[:5]: row[5:] for row in rows} == expected


def test_shares_sum_to_one_and_minutes_to_the_day(query):
    for slot in ("day", "minute"):
        shares = query(f"select sum(share) from ratings_by_{slot} group by platform, region, {slot}")
        assert [share for (share,) in shares] == approx([1] * len(shares))
    summed = (
        "select platform, region, day, channel_name, sum(viewed_seconds) from ratings_by_{} group by all order by all"
    )
    assert query(summed.format("minute")) == query(summed.format("day"))


def outcomes_held(plan):
    """For each join to the outcome store, the rows in its hash table."""
    for step in plan:
        if "changed_id" in str(step["extra_info"].get("Conditions")):
            yield step["children"][1]["intermediate_rows"]
        yield from outcomes_held(step.get("children", []))


@pytest.mark.parametrize(
    "rows",
    [
        "viewing_records where started_at >= '2025-03-02'",
        "ratings_by_day where day = '2025-03-02' and region = 'all'",
        "ratings_by_minute where day = '2025-03-02' and region = 'all'",
    ],
)
def test_a_query_of_one_day_holds_only_that_days_outcomes(query, rows):
    ((_, profile),) = query(f"explain (analyze, format json) select * from {rows}")
    ((of_day,),) = query("select count(*) from main_qingxi_store.viewing_outcome_store where ended_at >= '2025-03-02'")
    assert 0 < max(outcomes_held(json.loads(profile)["operator"])) <= of_day


def test_impact_names_what_each_rule_took(query):
    rows = query(
        """select day, rule, hours_before, hours_changed, hours_after from viewing_impact
           where feed = 'faulty' and channel_name = 'CCTV-1'"""
    )
    assert {row[:2]: row[2:] for row in rows} == {
        (FIRST, None): (1 + 1 + 1.25 + 1 + 12, None, 1.5),
        (FIRST, "duplicate_row"): (None, -1, None),
        (FIRST, "overlap_merged"): (None, -0.25, None),
        (FIRST, "overlap_trimmed"): (None, -0.5, None),
        (FIRST, "terminal_missing"): (None, -1, None),
        (FIRST, "record_too_long"): (None, -12, None),
        (FIRST, "start_not_before_end"): (None, 0, None),
        (SECOND, None): (2 + 12, None, 0),
        (SECOND, "terminal_missing"): (None, -2, None),
        (SECOND, "record_too_long"): (None, -12, None),
        (None, None): (0, None, 0),
        (None, "time_unreadable"): (None, 0, None),
    }


def test_impact_ends_at_the_records_and_the_balance(query):
    expected = Counter((feed, at.date(), behavior, channel) for feed, _, behavior, channel, _, at in each_second(query))
    for hours in ("sum(hours_after)", "sum(hours_before) + coalesce(sum(hours_changed), 0)"):
        rows = query(f"select feed, day, behavior, {CHANNEL}, round(3600 * ({hours})) from viewing_impact group by all")
        assert {row[:4]: row[4] for row in rows if row[4]} == expected
    assert query(
        "select feed, sum(rows_read), coalesce(sum(rows_removed), 0) from viewing_impact group by 1 order by 1"
    ) == query(
        "select feed, rows_read, rows_merged + rows_rejected from feed_balance where feed <> 'lineup' order by 1"
    )


def test_a_standby_has_no_behaviour(query):
    assert query("select distinct behavior from viewing_impact where rule = 'event_unmatched'") == [(None,)]


def test_unresolved_names_are_listed_most_watched_first(query):
    rows = query("select feed, field, name, rule, hours, records from viewing_unresolved")
    assert [row[4] for row in rows] == sorted((row[4] for row in rows), reverse=True)
    assert ("worked", "channel", "CCTV-2", "channel_without_code", approx(630 / 3600), 2) in rows
    assert {row[1:4] for row in rows} == {
        ("channel", "CCTV-2", "channel_without_code"),
        ("channel", "社区频道", "channel_unresolved"),
        ("region", "999999", "region_unresolved"),
    }


def test_the_analyses_run(module_project, feeds, query):
    module_project.dbt("compile", "--select", "resource_type:analysis", feeds=feeds)
    compiled = module_project.folder / "target/compiled/qingxi/analyses"
    answers = {path.stem: query(path.read_text()) for path in compiled.glob("*.sql")}
    assert answers["most_watched_series"] == [("worked", "三体", 1, 1, 1)]
    assert "duplicate_row" in {row[1] for row in answers["why_did_my_rating_drop"]}
    assert ("faulty", 5) in {(row[0], row[2]) for row in answers["worst_files"]}
    assert answers["prime_time_ratings"] == [
        ("namesakes", FIRST, "3219001002", "新闻综合", approx(180 / 2 / 10800), 0.75),
        ("namesakes", FIRST, "3219001003", "新闻综合", approx(60 / 2 / 10800), 0.25),
    ]


@pytest.mark.parametrize(
    "universe, message",
    [
        ({"worked": "many"}, "whole number above 0, not many"),
        ({"wroked": 10}, "names wroked"),
    ],
)
def test_a_wrong_universe_is_refused(module_project, feeds, universe, message):
    assert message in module_project.dbt("run", "-s", "ratings_by_day", feeds=feeds, universe=universe, succeeds=False)


def test_a_declared_universe_and_other_behaviours(module_project, feeds, query):
    """Last, because it replaces the view."""
    universe = {"worked": {"all": 1000, "440103": 100}}
    module_project.dbt(
        "run", "-s", "ratings_by_day", feeds=feeds, universe=universe, rated_behaviors=["live", "catchup"]
    )
    assert measures(query, "day", "region = 'all'")["03-01", "CCTV-2"] == approx(
        (630 / 1000 / 86400, 0.002, 630 / 750, 315)
    )
    assert measures(query, "day", "region = '440103'")["03-01", "CCTV-1"][1] == 0.01
    assert measures(query, "day", "region = '440104'")["03-01", "CCTV-1"] == (None, None, 0.5, 30)
    assert query("select bool_and(universe = active_terminals) from ratings_by_day where platform = 'spans'") == [
        (True,)
    ]
