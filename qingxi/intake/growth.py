"""Finds the deliveries that a longer self of the same file has replaced."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from qingxi.intake.delivery import Delivery
from qingxi.intake.lines import CELL_SEPARATOR


def opening(delivery: Delivery) -> tuple[str, ...]:
    """The first lines, whatever columns a JSON file's keys were given."""
    if delivery.own_header is None:
        return tuple(text.rstrip(CELL_SEPARATOR) for text in delivery.head_texts)
    return tuple(CELL_SEPARATOR.join(sorted(filter(None, text.split(CELL_SEPARATOR)))) for text in delivery.head_texts)


def may_begin(line: str, half_written: str) -> bool:
    """It may stop inside a character. Half a JSON object is archived as it is, and a whole one as cells."""
    return line.startswith(half_written.rstrip("\ufffd")) or half_written.startswith("{")


def without_outgrown(
    earlier: list[Delivery],
    fresh: list[Delivery],
    present: set[str],
    has_grown: Callable[[Delivery, Delivery], bool],
) -> list[Delivery]:
    """A file's earlier self has its name or, if the log was rotated or zipped since, its first lines.

    A file that is still there likewise replaces a later copy of it that a build caught half written.
    """
    by_age = sorted(earlier, key=lambda old: old.loaded_by_build)
    by_name = {(old.name, old.sheet): old for old in by_age}
    gone: dict[tuple[str, ...], dict[str, Delivery]] = defaultdict(dict)
    for old in by_age:
        if old.sha256 not in present and len(lines := opening(old)) > 1:
            gone[lines[:-1]][lines[-1]] = old

    def opening_alike(new: Delivery) -> Iterator[Delivery]:
        lines = opening(new)
        for count, line in enumerate(lines):
            yield from (old for last, old in gone.get(lines[:count], {}).items() if may_begin(line, last))

    pairs = [(by_name[key], new) for new in fresh if (key := (new.name, new.sheet)) in by_name]
    pairs += [(old, new) for new in fresh for old in opening_alike(new)]
    for whole in (each for each in earlier if each.sha256 in present):
        copies = [old for old in opening_alike(whole) if old.loaded_by_build >= whole.loaded_by_build]
        # It is not cleaned again, so it cannot take over a range.
        pairs += [(old, whole) for old in copies if all(each in whole.ranges for each in old.ranges)]
    outgrown = set()
    for old, new in {(old.file_id, new.file_id): (old, new) for old, new in pairs}.values():
        if old.file_id not in outgrown and has_grown(old, new):
            new.succeed(old)
            outgrown.add(old.file_id)
    return [old for old in earlier if old.file_id not in outgrown]
