"""What the model `intake_deliveries` does in a build."""

import datetime as dt
import getpass
import json
import os
from collections.abc import Callable
from typing import Any
from zoneinfo import ZoneInfo

import duckdb
import pyarrow as pa
import yaml

from qingxi.errors import UserError
from qingxi.intake.delivery import SCHEMA, Delivery
from qingxi.intake.due import mark_due
from qingxi.intake.loader import Loader
from qingxi.intake.warehouse import FORMAT_VERSION, Warehouse
from qingxi.intake.wanted import WANTED, wanted_rows
from qingxi.settings.plan import Kind, read_plan

RESULT = pa.schema([*SCHEMA, ("wanted", WANTED), ("problem", pa.string())])


def operator() -> str:
    try:
        return os.environ.get("QINGXI_OPERATOR") or getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return "unknown"


def deliveries_in_force(
    warehouse: Warehouse, declared: dict[str, Any], build: dict[str, Any], report: Callable[[str], None]
) -> pa.Table:
    published = warehouse.deliveries()
    warehouse.drop_unpublished_lines(published)
    plan = read_plan(declared, holds_user_data=any(not each.is_sample for each in published))
    build["drops_samples"] = not plan.uses_samples and any(each.is_sample for each in published)
    earlier = [] if build["drops_samples"] else published

    deliveries = [each for each in earlier if each.feed not in plan.feeds]
    now = dt.datetime.now(ZoneInfo(plan.shared_rules.timezone)).replace(tzinfo=None, microsecond=0)
    loader = Loader(warehouse, plan, build["build_id"], now, report)
    try:
        for name in plan.feeds:
            deliveries += loader.load(name, [each for each in earlier if each.feed == name])
    finally:
        loader.writer.flush()
        warehouse.append("sightings", loader.sightings)
    deliveries.sort(key=lambda each: each.file_id)

    spans = warehouse.published_files("file_id, left_out_from as first, left_out_to as last")
    left_out = {span["file_id"]: [span["first"], span["last"]] for span in spans if span["first"] is not None}
    mark_due(deliveries, plan, build["build_id"], left_out, corrected={})
    return as_table(deliveries, plan.kinds)


def take_in(connection: duckdb.DuckDBPyConnection, settings: str, report: Callable[[str], None]) -> pa.Table:
    """The deliveries in force after this build, or one row that holds the `problem` that stops it."""
    declared = yaml.safe_load(settings)
    try:
        warehouse = Warehouse(connection, declared["journal_schema"], declared["store_schema"])
    except UserError as error:
        return pa.Table.from_pylist([{"problem": str(error)}], RESULT)
    shown = {"feeds": declared["feeds"], "vars": declared["shared"], "domain_vars": declared["rules"]}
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
    warehouse.append("builds", [build])
    try:
        deliveries = deliveries_in_force(warehouse, declared, build, report)
    except UserError as error:
        build["problem"] = str(error)
        deliveries = pa.Table.from_pylist([{"problem": str(error)}], RESULT)
    update = f"update {warehouse.schema}.builds set drops_samples = ?, problem = ? where build_id = ?"
    connection.execute(update, [build["drops_samples"], build["problem"], build["build_id"]])
    return deliveries


def as_table(deliveries: list[Delivery], kinds: dict[str, Kind]) -> pa.Table:
    due = {each.feed: each for each in deliveries if each.is_due}
    by_feed = pa.array([wanted_rows(each.settings, kinds[each.kind]) for each in due.values()], WANTED)
    places = {feed: place for place, feed in enumerate(due)}
    wanted = by_feed.take(pa.array([places.get(each.feed) for each in deliveries], pa.int32()))
    return pa.Table.from_pylist([vars(each) for each in deliveries], RESULT).set_column(len(SCHEMA), "wanted", wanted)
