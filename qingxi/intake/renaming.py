"""Stops a feed that was renamed from loading its history a second time."""

from collections.abc import Callable

from qingxi.errors import UserError
from qingxi.intake.delivery import Delivery
from qingxi.intake.growth import without_outgrown
from qingxi.intake.warehouse import Warehouse


def refuse_renamed(
    warehouse: Warehouse,
    first_loads: list[Delivery],
    left_out: list[Delivery],
    has_grown: Callable[[Delivery, Delivery], bool],
) -> None:
    """Compares the files of one new feed with those of the feeds that this build leaves out.

    The history cannot follow the name: corrections, incidents and review decisions refer to the old one.
    """
    alike = [old for old in left_out if first_loads and old.kind == first_loads[0].kind and not old.is_sample]
    if not alike:
        return
    row_counts = {file["file_id"]: file["row_count"] for file in warehouse.published_files("file_id, row_count")}
    alike = [old for old in alike if row_counts[old.file_id]]
    contents = {(new.sha256, new.sheet) for new in first_loads}
    not_grown = {old.file_id for old in without_outgrown(alike, first_loads, set(), has_grown)}
    for old in alike:
        if (old.sha256, old.sheet) in contents or old.file_id not in not_grown:
            raise UserError(
                f"Feed {first_loads[0].feed} is new, but feed {old.feed} already holds its rows of {old.name}. "
                f"If you renamed it, go back to the name {old.feed}, or run `qingxi remove --feed {old.feed}` "
                "to start again from the files that are still there. If they are two feeds, declare both."
            )
