"""Dense random logs against the reference. Each case is a terminal, and each way to deliver them is a platform."""

import random
from collections import Counter, defaultdict
from datetime import datetime, timedelta

import pytest
from viewing_reference import EVENTS, HEARTBEAT_SECONDS, MAX_VIEW_SECONDS, Row, clean

EPOCH = datetime(2025, 3, 1)
HEADER = (
    "terminal_id,started_at,ended_at,event,behavior,channel,program,content_id,play_id,start_position,playback_rate"
)
FEED_OF_SHAPE = {"interval": "intervals", "beat": "heartbeats"} | dict.fromkeys(EVENTS, "events")
FEED_SETTINGS = {
    "intervals": {},
    "heartbeats": {"heartbeat_seconds": HEARTBEAT_SECONDS},
    "events": {"max_view_seconds": MAX_VIEW_SECONDS},
}
FAMILIES = {
    "overlaps": ["interval"],
    "nests": ["interval"],
    "cuts": ["interval"],
    "heartbeats": ["beat"],
    "events": ["tune", "tune", "tune", "off", "blank"],
    "mixed": ["interval", "beat", *EVENTS],
}
CASES_PER_FAMILY = 400


def random_content(dice, family, started):
    if family == "nests":
        return {"channel": f"ch{dice.randrange(30):02}"}
    if dice.random() < (0.6 if family == "cuts" else 0.2):
        rate = dice.choice([None, None, 1, 2])
        return {
            "behavior": dice.choice(["on_demand", "on_demand", "on_demand", "catchup"]),
            "program": dice.choice(["drama", "drama", "film"]),
            "content_id": dice.choice([None, "c1", "c1"]),
            "play_id": dice.choice([None, None, "p1", "p2"]),
            "position": dice.choice([None, started % 500 * (rate or 1), 5000]),
            "rate": rate,
        }
    return {
        "behavior": dice.choice(["live"] * 5 + ["timeshift"]),
        "channel": dice.choice(["alpha", "alpha", "beta", "社区"]),
        "program": dice.choice([None, None, None, "news", "sport"]),
    }


def random_case(dice, family):
    # A third of the cases lie across a midnight, where a build's days meet.
    origin = 86400 * dice.randint(1, 4) + dice.choice([-20, dice.randrange(86400), dice.randrange(86400)])
    width = dice.choice([8, 40, 120])
    rows = []
    for _ in range(dice.randint(2, 14)):
        shape, started = dice.choice(FAMILIES[family]), origin + dice.randrange(width)
        if family == "cuts" and rows and dice.random() < 0.7:
            started = dice.choice(rows).ended + dice.choice([0, 0, 1, 1, 2])
        ended = started + dice.randint(1, dice.choice([3, 15, width])) if shape == "interval" else None
        content = {} if shape in ("off", "blank") else random_content(dice, family, started)
        rows.append(Row(started, ended, shape, millis=dice.choice([0, 0, 100, 900]), **content))
        if dice.random() < 0.1:
            rows.append(rows[-1])
    return rows


def line_of(terminal, row):
    times = [EPOCH + timedelta(0, row.started, 1000 * row.millis), row.ended and EPOCH + timedelta(0, row.ended)]
    event = {"tune": "tune", "blank": "tune", "off": "off"}.get(row.shape)
    content = [row.behavior, row.channel, row.program, row.content_id, row.play_id, row.position, row.rate]
    return ",".join("" if cell is None else str(cell) for cell in [terminal, *times, event, *content])


def deliver(project, platform, name, rows):
    for feed in FEED_SETTINGS:
        lines = [line_of(terminal, row) for terminal, row in rows if FEED_OF_SHAPE[row.shape] == feed]
        project.write(f"{platform}/{feed}/{name}.csv", "\n".join([HEADER, *lines, ""]))


@pytest.fixture(scope="module")
def cases():
    dice = random.Random(418)
    return {f"{family}-{n}": random_case(dice, family) for family in FAMILIES for n in range(CASES_PER_FAMILY)}


@pytest.fixture(scope="module")
def published(module_project, cases):
    """Records by platform and terminal. `late` gets its files over two builds."""
    rows = [(terminal, row) for terminal, case in cases.items() for row in case]
    deliver(module_project, "ordered", "all", sorted(rows, key=lambda pair: pair[1].started))
    random.Random(1).shuffle(rows)
    for number in range(5):
        deliver(module_project, "shuffled", number, rows[number::5])
    is_late = {pair: pair[1].started // 86400 == 2 and pair[1].started % 3 > 0 for pair in rows}
    deliver(module_project, "late", "first", [pair for pair in rows if not is_late[pair]])

    feeds = {
        f"{platform}_{shape}": {"files": f"{module_project.folder}/{platform}/{shape}/*.csv", "platform": platform}
        | {"shape": shape, **settings}
        for platform in ("ordered", "shuffled", "late")
        for shape, settings in FEED_SETTINGS.items()
    }
    module_project.build(feeds=feeds)
    deliver(module_project, "late", "second", [pair for pair in rows if is_late[pair]])
    module_project.build(feeds=feeds)

    records = defaultdict(lambda: defaultdict(list))
    for platform, terminal, started, ended, *values in module_project.query(
        """
        select platform, terminal_id, date_diff('second', $1, started_at), date_diff('second', $1, ended_at),
            behavior, channel_name, program, content_id, play_id, start_position_seconds, playback_rate
        from viewing_records order by started_at
        """,
        EPOCH,
    ):
        records[platform][terminal].append((started, ended, tuple(values)))
    return records


def smallest_first(cases, family):
    return sorted((pair for pair in cases.items() if pair[0].startswith(family)), key=lambda pair: len(pair[1]))


@pytest.mark.parametrize("family", FAMILIES)
def test_records_equal_the_reference(published, cases, family):
    for terminal, rows in smallest_first(cases, family):
        expected, actual = clean(rows)[0], published["ordered"][terminal]
        assert [piece[:2] for piece in actual] == [piece[:2] for piece in expected], rows
        for (*_, values), (*_, possible) in zip(actual, expected, strict=True):
            assert values in possible, rows


@pytest.mark.parametrize("platform", ["shuffled", "late"])
def test_order_files_and_deliveries_change_nothing(published, cases, platform):
    for terminal, rows in smallest_first(cases, ""):
        assert published[platform][terminal] == published["ordered"][terminal], rows


@pytest.mark.parametrize("platform", ["ordered", "shuffled", "late"])
def test_rejections_equal_the_reference(module_project, published, cases, platform):
    rejected = defaultdict(Counter)
    for terminal, rule in module_project.query(
        "select split_part(raw, ',', 1), rule from rejected_records "
        "where starts_with(feed, ?) and raw not like '%,off,%'",
        platform,
    ):
        rejected[terminal][rule] += 1
    for terminal, rows in smallest_first(cases, ""):
        assert rejected[terminal] == clean(rows)[1], rows


def test_the_cases_reach_every_rule_of_both_steps(module_project, published):
    unreached = module_project.query(
        """
        select rule from rule_catalogue where standard = 'GY/T 418' and step in ('completeness', 'uniqueness')
        except select rule from rule_counts where row_count >= 20
        """
    )
    assert unreached == [("terminal_shared",)]
