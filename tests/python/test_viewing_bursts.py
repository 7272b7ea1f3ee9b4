"""Clause 6.5 on generated days. Each day is a feed, and all go through one build."""

import os
from datetime import timedelta

import pytest
from project import Project
from viewing_days import CHANNELS, Day, Event, around, building_up, reboot, tailing_off, within

BRIEF = (20, 240)
SHENZHEN = ("440303", "440304")
REBOOTS = {
    "one_second": Day(reboot("03:17:42", 0.7)),
    "one_second_on_the_hour": Day(reboot("04:00", 0.3)),
    "one_second_by_day": Day(reboot("14:00", 0.4, channels="last")),
    "one_second_in_prime_time": Day(reboot("20:23:11", 0.5, channels="last")),
    "five_seconds_on_the_hour_in_prime_time": Day(reboot("21:00", 0.5, delay=within(5), lasts=BRIEF)),
    "forced_tune": Day(Event("15:41:07", 0.5, channels=["CCTV-13"], was_watching=True)),
    "minutes_at_night": Day(reboot("03:00", 0.8, delay=within(180))),
    "minutes_at_night_last_channel": Day(reboot("02:30", 0.6, delay=within(300), channels="last")),
    "minutes_at_night_brief": Day(reboot("04:00", 0.4, delay=within(120), lasts=BRIEF)),
    "minutes_by_day": Day(reboot("10:37", 0.6, delay=within(150))),
    "minutes_by_day_last_channel": Day(reboot("15:00", 0.7, delay=within(240), channels="last")),
    "minutes_in_prime_time": Day(reboot("20:10", 0.7, delay=within(120), lasts=BRIEF), sessions=5),
    "power_dip_in_prime_time": Day(reboot("20:23", 0.7, delay=within(180), channels="last")),
    "ten_minutes": Day(reboot("02:00", 0.9, delay=within(600), lasts=BRIEF)),
    "varied_boot_times": Day(reboot("03:22", 0.7, delay=around(40))),
    "stragglers": Day(reboot("11:07", 0.6, delay=tailing_off(30), channels="last")),
    "one_county": Day(reboot("13:12:30", 0.9, regions=["440104"], channels="last"), terminals=900),
    "one_city": Day(reboot("16:20", 0.8, delay=within(120), regions=SHENZHEN, channels="last"), terminals=900),
    "unresolved_region": Day(reboot("05:05:05", 0.9, regions=["east"]), terminals=900),
    "rounded_clocks_at_night": Day(reboot("03:22", 0.8, delay=within(100), lasts=(90, 240)), rounded_to=60),
}
SURGES = {
    "news": Day(Event("19:00", 0.5, around(60), CHANNELS)),
    "news_on_the_dot": Day(Event("19:00", 0.4, within(45), CHANNELS)),
    "news_booked": Day(Event("19:00", 0.4)),
    "noon_news": Day(Event("12:00", 0.3, around(45), CHANNELS)),
    "kick_off": Day(Event("19:35", 0.5, building_up(90), ["CCTV-5"])),
    "kick_off_at_night": Day(Event("03:00", 0.6, around(90), ["CCTV-5"])),
    "kick_off_at_night_by_alarm": Day(Event("02:45", 0.3, within(90), ["CCTV-5"])),
    "kick_off_on_two_channels": Day(Event("03:00", 0.55, building_up(60), ["CCTV-5", "CCTV-1"])),
    "gala": Day(Event("20:00", 0.95, around(120), CHANNELS)),
    "gala_on_the_dot": Day(Event("19:59", 0.9, within(120))),
    "breaking_news": Day(Event("14:37", 0.4, tailing_off(90), ["CCTV-13"])),
    "final_whistle": Day(Event("16:52", 0.7, within(40), CHANNELS, BRIEF, was_watching=True)),
    "programme_boundary": Day(Event("10:00", 0.8, channels="last", was_watching=True)),
    "programme_boundary_off_schedule": Day(Event("03:37:12", 0.8, channels="last", lasts=BRIEF, was_watching=True)),
    "rounded_news": Day(Event("12:00", 0.5, within(50), CHANNELS), rounded_to=60),
    "rounded_kick_off": Day(Event("03:00", 0.5, around(30), ["CCTV-5"]), rounded_to=60),
    "partly_rounded_kick_off": Day(Event("15:00", 0.8, within(55), ["CCTV-5"]), rounded_to=60, rounded_share=0.85),
    "five_minute_clocks": Day(Event("19:00", 0), sessions=12, rounded_to=300),
    "quarter_hour_clocks": Day(Event("19:00", 0), sessions=12, rounded_to=900),
    "small_feed": Day(reboot("03:17:42", 1), terminals=60, sessions=5),
    "midnight": Day(reboot("00:00", 0.6, channels="last")),
    "before_midnight": Day(reboot("23:59:30", 0.6, delay=within(60), channels="last", lasts=BRIEF)),
    "edge_of_the_data": Day(reboot("05:50", 0.6, channels="last"), begins="06:07:13"),
    "ordinary": Day(Event("19:00", 0), sessions=8),
}
SEEDS = range(int(os.environ.get("QINGXI_BURST_SEEDS", "2")))


def write_day(project, feed, rows, name="day"):
    lines = [",".join(map(str, row)) for row in rows]
    project.write(f"{feed}/{name}.csv", "\n".join(["terminal_id,region,channel,program,started_at,ended_at", *lines]))
    return {"files": f"{project.folder}/{feed}/*.csv", "platform": feed}


def write_beats_with_a_gap(project):
    """The collector loses two minutes of a busy evening."""
    rows = Day(Event("20:00", 0.6, around(900), CHANNELS)).rows(0)
    lines = [
        f"{terminal},{channel},{beat}"
        for terminal, _, channel, _, started, ended in rows
        for beat in (started + timedelta(minutes=n) for n in range((ended - started).seconds // 60))
        if f"{beat:%H:%M}" not in ("20:21", "20:22")
    ]
    files = project.write("beats.csv", "\n".join(["terminal_id,channel,beat_at", *lines]))
    return {"files": files, "platform": "beats", "shape": "heartbeats", "heartbeat_seconds": 60}


@pytest.fixture(scope="module")
def built(module_project):
    days = {f"{name}_{seed}": day for name, day in (REBOOTS | SURGES).items() for seed in SEEDS}
    feeds = {feed: write_day(module_project, feed, day.rows(feed)) for feed, day in days.items()}
    module_project.build(feeds=feeds | {"beats": write_beats_with_a_gap(module_project)})
    return module_project


def incidents(project, feed, columns="status, reason"):
    return project.query(f"select {columns} from viewing_incidents where feed = ? order by all", feed)


def removed(project, feed, pattern):
    query = "select count(*) from rejected_records where feed = ? and rule = 'incident_detected' and raw like ?"
    return project.query(query, feed, pattern)[0][0]


@pytest.mark.parametrize("name", REBOOTS)
def test_a_reboot_goes_and_little_else(built, name):
    for feed in (f"{name}_{seed}" for seed in SEEDS):
        ((left,),) = built.query("select count(*) from viewing_records where feed = ? and program = 'event'", feed)
        gone = removed(built, feed, "%,event,%")
        assert gone >= 0.95 * (gone + left) > 0, incidents(built, feed)
        assert removed(built, feed, "%,usual,%") <= 0.1 * gone, incidents(built, feed)


@pytest.mark.parametrize("name", SURGES)
def test_real_viewing_loses_nothing(built, name):
    for feed in (f"{name}_{seed}" for seed in SEEDS):
        assert removed(built, feed, "%") == 0, incidents(built, feed)


@pytest.mark.parametrize(
    ("name", "listed"),
    [
        ("one_second", [("detected", None, "CCTV-1")]),
        ("one_second_by_day", [("detected", None, None)]),
        ("one_county", [("detected", "440104", None)]),
        ("one_city", [("detected", "440300", None)]),
        ("unresolved_region", [("detected", "east", "CCTV-1")]),
        ("small_feed", [("suspect", None, "CCTV-1")]),
        ("midnight", [("suspect", None, None)]),
        ("edge_of_the_data", [("suspect", None, None)]),
        ("five_minute_clocks", []),
        ("quarter_hour_clocks", []),
        ("ordinary", []),
    ],
)
def test_a_burst_is_listed_once_for_the_area_and_channel_that_it_hit(built, name, listed):
    assert incidents(built, f"{name}_0", "status, region, regexp_extract(channel, '(CCTV-\\d+)')") == listed


def test_a_programme_boundary_is_not_even_a_suspect(built):
    assert ("10:00:00",) not in incidents(built, "programme_boundary_0", "started_at::time::text")


def test_heartbeats_that_resume_after_a_gap_are_only_a_suspect(built):
    assert incidents(built, "beats", "status, contains(reason, 'a gap in the log')") == [("suspect", True)]


def test_the_reason_gives_the_evidence(built):
    ((started, ended, reason),) = incidents(built, "one_second_0", "started_at::text, ended_at::text, reason")
    assert (started, ended) == ("2025-03-02 03:17:42", "2025-03-02 03:17:43")
    assert reason.startswith(f"{removed(built, 'one_second_0', '%')} of 400 active terminals start within 1 s")


def test_deliveries_change_nothing_and_a_suspect_can_be_confirmed(built, tmp_path):
    project, late, small = Project(tmp_path), "minutes_at_night_0", "small_feed_0"
    rows = list(REBOOTS["minutes_at_night"].rows(late))
    feeds = {
        late: write_day(project, late, rows[::2]),
        small: write_day(project, small, SURGES["small_feed"].rows(small)),
    }
    project.build(feeds=feeds)
    write_day(project, late, rows[1::2], "rest")
    suspects = project.folder / "suspects.csv"
    project.query(f"copy (from viewing_incidents where feed = '{small}') to '{suspects}'")
    project.build(feeds=feeds | {"confirmed": {"kind": "incidents", "files": str(suspects)}})

    records = "select terminal_id, started_at, ended_at from viewing_records where feed = ? order by all"
    assert project.query(records, late) == built.query(records, late)
    assert incidents(project, late, "*") == incidents(built, late, "*")
    assert project.query("select feed, row_count from rule_counts where rule = 'incident_declared'") == [(small, 60)]


def test_a_burst_at_clean_from_is_only_a_suspect(project):
    # The file has earlier rows too. They end in the range, and so they stay.
    rows = list(Day(reboot("20:23:11", 0.5, channels="last")).rows(0))
    project.build(feeds={"ranged": write_day(project, "ranged", rows)}, clean_from="2025-03-02 20:23:11")
    assert incidents(project, "ranged", "status") == [("suspect",)]
    assert removed(project, "ranged", "%") == 0
