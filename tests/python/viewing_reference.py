"""Steps 6.3 and 6.4 for one terminal, pair by pair and second by second. It is slow so that it can be plain."""

from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import groupby, permutations

HEARTBEAT_SECONDS = 5
MAX_VIEW_SECONDS = 20
EVENTS = ("tune", "off", "blank")


@dataclass(frozen=True)
class Row:
    """A heartbeat or an event has only a start. Its shape is then `beat`, `tune`, `off` or `blank`, a tune
    that is rejected because it names nothing.
    """

    started: int
    ended: int | None = None
    shape: str = "interval"
    behavior: str = "live"
    channel: str | None = None
    program: str | None = None
    content_id: str | None = None
    play_id: str | None = None
    position: int | None = None
    rate: int | None = None
    millis: int = field(default=0, compare=False)

    @property
    def content(self):
        if self.behavior in ("live", "timeshift") and self.channel:
            key = (self.behavior, self.channel, "")
        elif self.content_id:
            key = (self.behavior, self.content_id, "")
        else:
            key = (self.behavior, self.channel or "", self.program or "")
        return tuple(part.encode() for part in key)

    def values(self, seconds_in):
        position = None if self.behavior == "live" else (self.position or 0) + seconds_in * self.rate
        return self.behavior, self.channel, self.program, self.content_id, self.play_id, position, self.rate


@dataclass
class Record:
    rows: list

    def __post_init__(self):
        self.started = min(row.started for row in self.rows)
        self.ended = max(row.ended for row in self.rows)
        self.content = self.rows[0].content

    def possible_values(self, second):
        """Those of the earliest row, then the longest. Any row that ties may stand, if it is always the same."""
        first = min((row.started, -row.ended) for row in self.rows)
        return {row.values(second - self.started) for row in self.rows if (row.started, -row.ended) == first}


def completed(row, rows):
    if row.behavior != "live":
        row = replace(row, rate=row.rate or 1)
    if row.shape == "beat":
        return replace(row, ended=row.started + HEARTBEAT_SECONDS)
    if row.shape == "tune":
        later = [other.started for other in rows if other.shape in EVENTS and other.started > row.started]
        return replace(row, ended=min([*later, row.started + MAX_VIEW_SECONDS]))
    return row


def is_superseded(row, rows):
    rivals = [other for other in rows if other.shape in ("tune", "off") and other.started == row.started]
    return row.shape == "tune" and any(other.millis > row.millis for other in rivals)


def is_chained(earlier, later):
    return (
        earlier.shape == later.shape == "beat"
        and (earlier.content, earlier.play_id) == (later.content, later.play_id)
        and 0 <= later.started - earlier.started <= 2 * HEARTBEAT_SECONDS
    )


def is_cut(earlier, later):
    if "beat" in (earlier.shape, later.shape):
        return False
    if earlier.content != later.content or later.started - earlier.ended not in (0, 1):
        return False
    known = [(earlier.program, later.program), (earlier.play_id, later.play_id), (earlier.rate, later.rate)]
    if any(None not in pair and pair[0] != pair[1] for pair in known):
        return False
    if later.position is None:
        return True
    reached = (earlier.position or 0) + (earlier.ended - earlier.started) * earlier.rate
    return abs(later.position - reached) <= 2 * earlier.rate


def is_joined(one, other):
    return any(is_chained(earlier, later) or is_cut(earlier, later) for earlier in one.rows for later in other.rows)


def overlaps(one, other):
    return one.content == other.content and one.started < other.ended and other.started < one.ended


def merged(records, belong_together):
    while pair := next((pair for pair in permutations(records, 2) if belong_together(*pair)), None):
        records = [record for record in records if record not in pair] + [Record(pair[0].rows + pair[1].rows)]
    return records


def clean(rows):
    """Returns the pieces, as (start, end, possible values), and how many views each rule rejects."""
    starts = [row for row in rows if row.shape not in ("off", "blank")]
    superseded = {row for row in starts if is_superseded(row, rows)}
    distinct = list(dict.fromkeys(completed(row, rows) for row in starts if not is_superseded(row, rows)))
    rejected = Counter(
        duplicate_row=len(starts) - len(distinct) - len(superseded),
        event_superseded=len(superseded),
        content_missing=sum(row.shape == "blank" for row in rows),
    )
    records = merged(merged([Record([row]) for row in distinct], is_joined), overlaps)

    winners = {}
    for record in sorted(records, key=lambda record: (-record.ended, record.content)):
        winner = winners.setdefault(record.started, record)
        if winner is not record:
            rejected["same_span_content" if winner.ended == record.ended else "same_start_shorter"] += len(record.rows)

    owners = {}
    for started, record in sorted(winners.items()):
        owners.update(dict.fromkeys(range(started, record.ended), started))

    pieces = []
    for owner, run in groupby(range(min(owners, default=0), max(owners, default=-1) + 1), owners.get):
        seconds = list(run)
        if owner is not None:
            pieces.append((seconds[0], seconds[-1] + 1, winners[owner].possible_values(seconds[0])))
    return pieces, +rejected
