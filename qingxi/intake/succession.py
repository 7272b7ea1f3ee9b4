"""Works out which of a feed's earlier deliveries its new ones replace."""

from collections.abc import Callable

from qingxi.intake.delivery import Delivery
from qingxi.intake.growth import without_outgrown
from qingxi.intake.holdings import Holdings


def without_read_again(earlier: list[Delivery], fresh: list[Delivery], reader: str) -> list[Delivery]:
    read_otherwise = {old.sha256: old for old in earlier if old.reader != reader}
    for new in fresh:
        if old := read_otherwise.get(new.sha256):
            new.succeed(old)
    hashes = {new.sha256 for new in fresh}
    return [old for old in earlier if old.reader == reader or old.sha256 not in hashes]


def without_replaced(earlier: list[Delivery], fresh: list[Delivery], offered_names: set[str]) -> list[Delivery]:
    """Leaves out those whose name has new content, and those whose content has moved to a new name."""
    hashes, names = {new.sha256 for new in fresh}, {new.name for new in fresh}
    return [old for old in earlier if old.name not in names and (old.name in offered_names or old.sha256 not in hashes)]


def staying(
    holdings: Holdings, fresh: list[Delivery], holds_every_line: Callable[[Delivery, Delivery], bool]
) -> list[Delivery]:
    earlier, present = holdings.earlier, holdings.present
    if holdings.mode != "append":
        namesakes = {(old.name, old.sheet): old for old in earlier}
        for new in fresh:
            if old := namesakes.get((new.name, new.sheet)):
                new.answer_to(old)
    if holdings.mode == "snapshot" and present:
        earlier = [old for old in earlier if holdings.identity(old.name, old.sha256) in present]
    earlier = without_read_again(earlier, fresh, holdings.reader)
    if holdings.mode == "replace":
        return without_replaced(earlier, fresh, {source.name for source in present.values()})

    def has_grown(old: Delivery, new: Delivery) -> bool:
        prefix_hashes = present[holdings.identity(new.name, new.sha256)].prefix_hashes
        if prefix_hashes and prefix_hashes([old.size]) == [old.sha256] and old.sheet == new.sheet:
            return True
        if prefix_hashes and old.name != new.name and old.line_count <= 2:  # one row's start proves nothing
            return False
        return holds_every_line(old, new)  # workbooks, Parquet and tables are rewritten as they grow

    return without_outgrown(earlier, fresh, set(present), has_grown)
