"""What the model `intake_deliveries` does in a build."""

import datetime as dt
import getpass
import json
import os
from collections.abc import Callable
from dataclasses import replace
from typing import Any
from zoneinfo import ZoneInfo

import duckdb
import pyarrow as pa
import yaml

from qingxi.errors import UserError
from qingxi.intake.corrections import correction_digests
from qingxi.intake.delivery import SCHEMA, Delivery
from qingxi.intake.due import apply_settings, mark_due, widen_ranges
from qingxi.intake.loader import Loader
from qingxi.intake.marks import Marks
from qingxi.intake.removal import Removal, Request
from qingxi.intake.renaming import refuse_renamed
from qingxi.intake.sightings import Sightings
from qingxi.intake.wanted import WANTED, wanted_rows
from qingxi.intake.warehouse import FORMAT_VERSION, Warehouse
from qingxi.settings.plan import Kind, read_plan, validated

RESULT = pa.schema([*SCHEMA, ("wanted", WANTED), ("problem", pa.string())])


def operator() -> str:
    try:
        return os.environ.get("QINGXI_OPERATOR") or getpass.getuser()
    except KeyError, OSError:  # a container's user may have no name
        return "unknown"


def deliveries_in_force(
    warehouse: Warehouse,
    loader_type: type[Loader],
    declared: dict[str, Any],
    build: dict[str, Any],
    report: Callable[[str], None],
) -> pa.Table:
    published = warehouse.deliveries()
    warehouse.drop_unpublished_lines(published)
    marks = Marks.in_force(warehouse)
    holds_user_data = marks.has_removed_user_data or any(not each.is_sample for each in published)
    plan = read_plan(declared, holds_user_data=holds_user_data)
    is_removal = declared["remove"] is not None
    if is_removal:  # it loads nothing, and leaves every feed's settings as they are
        plan = replace(plan, feeds={})
    elif not plan.uses_samples and any(each.is_sample for each in published):
        build["drops_samples"], published = True, []

    sightings = Sightings(warehouse, build["build_id"])
    now = dt.datetime.now(ZoneInfo(plan.shared_rules.timezone)).replace(tzinfo=None, microsecond=0)
    loader = loader_type(warehouse, plan, sightings, marks, now, report)
    try:
        deliveries = [each for each in published if each.feed not in plan.feeds]
        for name in plan.feeds:
            deliveries += loader.load(name, [each for each in published if each.feed == name])
        if is_removal:
            request = validated(Request, declared["remove"], "Remove")
            deliveries = Removal(warehouse, request, marks, sightings).apply(deliveries)
    finally:
        loader.writer.flush()
        sightings.save()
    deliveries.sort(key=lambda each: each.file_id)
    left_out_feeds = [each for each in published if each.feed not in plan.feeds]
    for name in sorted(plan.feeds.keys() - {each.feed for each in published}):
        first_loads = [each for each in deliveries if each.feed == name]
        refuse_renamed(warehouse, first_loads, left_out_feeds, loader.holds_every_line)

    apply_settings(deliveries, plan)
    mark_due(deliveries, plan, build["build_id"], correction_digests(warehouse, deliveries))
    if not is_removal:
        spans = warehouse.published_files("file_id, left_out_from as first, left_out_to as last")
        left_out = {span["file_id"]: [span["first"], span["last"]] for span in spans if span["first"] is not None}
        widen_ranges(deliveries, plan, build["build_id"], left_out, marks.first_days)
    return as_table(deliveries, plan.kinds)


def take_in(
    connection: Any,
    settings: str,
    report: Callable[[str], None],
    warehouse_type: type[Warehouse] = Warehouse,
    loader_type: type[Loader] = Loader,
) -> pa.Table:
    """The deliveries in force after this build, or one row that holds the `problem` that stops it."""
    declared = yaml.safe_load(settings)
    try:
        warehouse = warehouse_type(connection, declared["journal_schema"], declared["store_schema"])
    except UserError as error:
        return pa.Table.from_pylist([{"problem": str(error)}], RESULT)
    shown = {"feeds": declared["feeds"], "vars": declared["shared"], "domain_vars": declared["rules"]}
    shown |= {"remove": declared["remove"]} if declared["remove"] else {}
    build = {
        "build_id": warehouse.next_id("build_id", "builds"),
        "invocation_id": declared["invocation_id"],
        "format_version": FORMAT_VERSION,
        "started_at": dt.datetime.now(dt.UTC).replace(tzinfo=None, microsecond=0),
        "operator": operator(),
        "settings": json.dumps(shown, ensure_ascii=False, default=str),
        "drops_samples": False,
        "problem": None,
    }
    warehouse.open_build(build)
    try:
        deliveries = deliveries_in_force(warehouse, loader_type, declared, build, report)
    except UserError as error:
        build["problem"] = str(error)
    except duckdb.IOException as error:
        build["problem"] = f"The warehouse could not be written, so nothing was published. Is its disk full? {error}"
    warehouse.close_build(build)
    return pa.Table.from_pylist([{"problem": build["problem"]}], RESULT) if build["problem"] else deliveries


def as_table(deliveries: list[Delivery], kinds: dict[str, Kind]) -> pa.Table:
    due = {each.feed: each for each in deliveries if each.is_due}
    by_feed = pa.array([wanted_rows(each.settings, kinds[each.kind]) for each in due.values()], WANTED)
    places = {feed: place for place, feed in enumerate(due)}
    wanted = by_feed.take(pa.array([places.get(each.feed) for each in deliveries], pa.int32()))
    return pa.Table.from_pylist([vars(each) for each in deliveries], RESULT).set_column(len(SCHEMA), "wanted", wanted)
