"""Any sequence of deliveries gives the tables that one build of the same files gives."""

import datetime as dt
import os
import random
from collections import defaultdict
from types import SimpleNamespace

import pytest
from project import Project

SEED = int(os.environ.get("QINGXI_TEST_SEED", "418"))
PLATFORMS, TERMINALS, DAYS, NIGHTS = 8, 10, 9, 5
DAY = 86_400
CHANNELS = ["CCTV-1", "中央1台-高清", "CCTV-2", "CCTV-3", "101"]
HEADERS = {
    "intervals": "terminal_id,channel,started_at,ended_at",
    "heartbeats": "terminal_id,channel,beat_at",
    "events": "terminal_id,channel,event_at,event",
}
TABLES = ["viewing_records", "rejected_records", "feed_balance", "rule_counts", "record_changes"]


def clock(seconds):
    return str(dt.datetime(2025, 3, 1) + dt.timedelta(seconds=seconds))


def moment(rng):
    """On a coarse grid and often near a midnight, so that rows meet and tie."""
    near_midnight = rng.randrange(-6, 6) * 600
    return rng.randrange(1, DAYS) * DAY + rng.choice([near_midnight, near_midnight, rng.randrange(48) * 1_800])


def interval_rows(rng):
    def row(channel, start, end):
        return start, f"{channel},{clock(start)},{clock(end)}"

    for _ in range(25):
        start, channel = moment(rng), rng.choice(CHANNELS)
        end = start + rng.choice([0, 600, 600, 1_200, 3_600, 7_200, 50_000, 90_000])
        midnight = (start // DAY + 1) * DAY
        if midnight < end and rng.random() < 0.6:
            yield row(channel, start, midnight - rng.randrange(2))
            start = midnight
        yield from [row(channel, start, end)] * rng.choice([1, 1, 1, 2])
    if rng.random() < 0.3:  # a box left on for days
        for day in range(rng.randrange(3), DAYS - rng.randrange(3)):
            yield row("CCTV-13", day * DAY, (day + 1) * DAY - 1)
    yield moment(rng), "CCTV-1,never,"


def heartbeat_rows(rng):
    for _ in range(5):
        beat, channel = moment(rng), rng.choice(CHANNELS)
        for _ in range(rng.randrange(1, 12)):
            yield beat, f"{channel},{clock(beat)}"
            beat += rng.choice([0, 300, 300, 300, 600, 601])


def event_rows(rng):
    for _ in range(25):
        at = moment(rng)
        yield at, rng.choice([f"{rng.choice(CHANNELS)},{clock(at)},tune"] * 2 + [f",{clock(at)},standby"])


ROWS = {"intervals": interval_rows, "heartbeats": heartbeat_rows, "events": event_rows}


def random_logs(rng):
    """The feeds, and each file's lines. Most rows lie in their day's file, and a few in one that holds any day."""
    feeds, files = {}, defaultdict(list)
    for platform in range(PLATFORMS):
        for shape in rng.sample(sorted(ROWS), rng.choice([1, 2, 3])):
            name = f"p{platform}_{shape}"
            feeds[name] = {"files": f"{name}/*.csv", "platform": f"p{platform}", "shape": shape, "optional": True}
            if shape == "heartbeats":
                feeds[name]["heartbeat_seconds"] = 300
            for terminal in range(TERMINALS):
                for seconds, row in ROWS[shape](rng):
                    is_stray = platform % 2 and rng.random() < 0.03
                    lines = files[f"{name}/{'strays' if is_stray else seconds // DAY}.csv"]
                    lines += [HEADERS[shape]] * (not lines) + [f"t{terminal},{row}"]
    return feeds, {name: "\n".join(lines) + "\n" for name, lines in files.items()}


def random_nights(rng, files):
    """Each night's deliveries: in any order, some caught half written before, some sent again under another name."""
    nights = [{} for _ in range(NIGHTS)]
    for name, text in files.items():
        night = rng.randrange(NIGHTS)
        nights[night][name] = text
        if night and rng.random() < 0.3:
            nights[rng.randrange(night)][name] = text[: rng.randrange(text.index("\n") + 2, len(text))]
        if rng.random() < 0.2:
            nights[rng.randrange(night, NIGHTS)][name.replace(".csv", "_again.csv")] = text
    return nights


def incident_lines(rng):
    starts = [moment(rng) for _ in range(3)]
    return [f"{clock(start)},{clock(start + 900)},{rng.choice(['', 'CCTV-1'])}\n" for start in starts]


def left_out(project):
    query = "select source_file, source_line from rejected_records where rule = 'outside_range'"
    return set(project.query(query))


@pytest.fixture(scope="module")
def history(module_project, tmp_path_factory):
    rng, nightly = random.Random(SEED), module_project
    feeds, files = random_logs(rng)
    feeds |= {kind: {"kind": kind, "files": f"{kind}.csv"} for kind in ("channels", "incidents")}
    incidents, lookups = incident_lines(rng), {}
    for night, deliveries in enumerate(random_nights(rng, files)):
        # A new directory cleans all history again, so it comes early, where it hides no fault of later nights.
        incidents = incidents[1:] + incident_lines(rng)[:2]
        lookups["channels.csv"] = f"channel,channel_name\n101,{'CCTV-2' if night else 'CCTV-3'}\n"
        lookups["incidents.csv"] = "started_at,ended_at,channel\n" + "".join(incidents)
        for name, text in (deliveries | lookups).items():
            nightly.write(name, text)
        if night == 2:
            cleaned = set(nightly.query("select source_file, source_line from viewing_records"))
            nightly.build(feeds=feeds, clean_from=clock(3 * DAY), clean_to=clock(5 * DAY + 600))
            outside = left_out(nightly)
        else:
            nightly.build(*["--full-refresh"] * (night == NIGHTS - 1), feeds=feeds)
        for name in deliveries:
            (nightly.folder / name).unlink()

    single = Project(tmp_path_factory.mktemp("single"))
    for name, text in (files | lookups).items():
        single.write(name, text)
    single.build(feeds=feeds)
    return SimpleNamespace(nightly=nightly, single=single, cleaned=cleaned, outside=outside)


@pytest.mark.parametrize("table", TABLES)
def test_nightly_builds_match_one_build(history, table):
    nightly, single = (project.query(f"from {table} order by all") for project in (history.nightly, history.single))
    assert nightly == single


def test_the_random_logs_meet_every_rule_that_joins_rows(history):
    fired = {rule for (rule,) in history.single.query("select rule from rule_counts")}
    assert fired >= {
        *("cut_joined", "heartbeat_chained", "event_closed", "event_unmatched", "view_capped", "duplicate_row"),
        *("overlap_merged", "overlap_trimmed", "same_start_shorter", "same_span_content", "incident_declared"),
    }
    assert history.single.query("select max(duration_seconds) from viewing_records")[0][0] > DAY


def test_a_range_leaves_new_rows_for_later_and_takes_away_no_old_ones(history):
    assert history.outside
    assert history.outside.isdisjoint(history.cleaned)
    assert not left_out(history.nightly)


def test_the_logs_account_for_every_build_and_file(history):
    query = history.nightly.query
    assert query("select outcome from run_log") == [("published",)] * NIGHTS
    assert set(query("select outcome from file_log")) == {("loaded",), ("already loaded",), ("replaced",)}
    totals = "select sum(rows_read), sum(rows_kept), sum(rows_merged), sum(rows_rejected) from"
    assert query(f"{totals} run_log") == query(f"{totals} file_log") == query(f"{totals} feed_balance")
