"""Made-up days of viewing, with an event laid over ordinary habits."""

import random
from dataclasses import dataclass
from datetime import datetime, timedelta

DAY = datetime(2025, 3, 2)
CHANNELS = [f"CCTV-{number}" for number in range(1, 16)]
POPULARITY = [1 / number for number in range(1, 16)]
REGIONS = ["440103", "440104", "440303", "440304", "330102", "east"]
# When people switch on, by hour.
HABITS = [3, 2, 1, 1, 1, 1, 3, 5, 5, 5, 5, 7, 9, 7, 5, 5, 6, 9, 14, 18, 18, 14, 9, 5]


def at(clock):
    return sum(int(part) * unit for part, unit in zip(clock.split(":"), (3600, 60, 1), strict=False))


def within(seconds):
    return lambda dice: dice.uniform(0, seconds)


def around(deviation):
    return lambda dice: dice.gauss(0, deviation)


def building_up(mean):
    return lambda dice: 20 - dice.expovariate(1 / mean)


def tailing_off(mean):
    return lambda dice: dice.expovariate(1 / mean)


@dataclass
class Event:
    """`channels` is a list to pick from, or `last` for the one that each box was on."""

    clock: str
    share: float
    delay: object = within(1)
    channels: object = ("CCTV-1",)
    lasts: tuple = (1500, 5400)
    regions: tuple = tuple(REGIONS)
    # Seconds between the end of what a box was showing and the event's record.
    pause: int = 0
    was_watching: bool = False


def reboot(clock, share, **details):
    return Event(clock, share, **{"pause": 45} | details)


@dataclass
class Day:
    event: Event
    terminals: int = 400
    sessions: int = 2
    rounded_to: int = 1
    rounded_share: float = 1
    begins: str = "00:00"

    def rows(self, seed):
        """Yields terminal, region, channel, programme, start and end. The event's programme is `event`."""
        dice = random.Random(seed)
        for terminal in range(self.terminals):
            region = REGIONS[terminal % len(REGIONS)]
            views = self.ordinary_views(dice)
            if region in self.event.regions and dice.random() < self.event.share:
                views = self.with_event(dice, views)
            step = self.rounded_to if dice.random() < self.rounded_share else 1
            for channel, program, *span in views:
                started, ended = (max(second // step * step, at(self.begins)) for second in span)
                if started < ended:
                    yield terminal, region, channel, program, *(DAY + timedelta(seconds=s) for s in (started, ended))

    def ordinary_views(self, dice):
        views, now = [], 0
        for hour in sorted(dice.choices(range(24), HABITS, k=self.sessions)):
            now = max(now + 300, hour * 3600 + dice.randrange(3600))
            for channel in dice.choices(CHANNELS, POPULARITY, k=dice.randint(1, 6)):
                seconds = min(int(dice.lognormvariate(5.8, 1.3)) + 5, 7200)
                views.append((channel, "usual", now, now + seconds))
                now += seconds
        return views

    def with_event(self, dice, views):
        event = self.event
        started = at(event.clock) + int(event.delay(dice))
        ended, stopped = started + dice.randint(*event.lasts), started - event.pause
        if event.was_watching:
            views = [view for view in views if view[3] < started - 900 or view[2] > started]
            views.append((dice.choice(CHANNELS[:3]), "usual", started - dice.randint(200, 900), started))
        before = [(*view[:3], min(view[3], stopped)) for view in views if view[2] < stopped]
        last = before[-1][0] if before else dice.choices(CHANNELS, POPULARITY)[0]
        channel = last if event.channels == "last" else dice.choice(event.channels)
        return [*before, (channel, "event", started, ended), *(view for view in views if view[2] > ended + 10)]
