"""Checks what the user declared, as the model `intake_settings` hands it over."""

import difflib
import glob
import importlib
import importlib.util
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any, Literal

import yaml
from pydantic import BaseModel, ValidationError

from qingxi.errors import UserError
from qingxi.settings.feed import Feed, Settings, SharedRules


class Kind(BaseModel):
    """What a domain's `<domain>_kinds` macro says of one kind of feed."""

    domain: str
    fields: list[str]
    required: list[list[str]] = []
    load: Literal["append", "replace", "snapshot"] = "append"
    grain: Literal["file", "kind", "domain", "lookup"] = "domain"
    reads: list[str] = []  # the lookups whose change cleans this kind's history again
    headers: dict[str, list[str]] = {}
    listing: bool = False


@dataclass(frozen=True)
class Plan:
    feeds: dict[str, Feed]
    kinds: dict[str, Kind]
    rules: dict[str, BaseModel]  # by running domain
    shared_rules: SharedRules
    package_root: Path
    uses_samples: bool


def suggestion(word: str, choices: Iterable[str]) -> str:
    choices = list(choices)
    close = difflib.get_close_matches(word.lower(), choices, n=1)
    return f"did you mean {close[0]}?" if close else f"use one of {', '.join(choices)}."


def validated[Model: BaseModel](model: type[Model], given: object, place: str) -> Model:
    try:
        return model.model_validate(given)
    except ValidationError as error:
        fault = error.errors()[0]
        key = ".".join(map(str, fault["loc"]))
        if fault["type"] == "extra_forbidden":
            hint = suggestion(key, model.model_fields) if len(fault["loc"]) == 1 else "remove it."
            raise UserError(f"{place}: unknown setting {key}; {hint}") from None
        message = fault["msg"].removeprefix("Value error, ")
        if fault["type"] not in ("value_error", "missing"):
            message += f", not {fault['input']!r}"
        raise UserError(f"{place}: {key}{': ' if key else ''}{message}.") from None


def domain_schema(domain: str) -> ModuleType | None:
    name = f"qingxi.settings.{domain}"
    return importlib.import_module(name) if importlib.util.find_spec(name) else None


def checked_feed(name: str, given: Any, kinds: dict[str, Kind]) -> Feed:
    place = f"Feed {name}"
    if not isinstance(given, dict):
        raise UserError(f"{place}: give its settings by name, such as {name}: {{files: logs/*.csv}}.")
    kind = str(given.get("kind", "viewing"))
    if kind not in kinds:
        raise UserError(f"{place}: unknown kind {kind}; {suggestion(kind, kinds)}")
    models = getattr(domain_schema(kinds[kind].domain), "FEEDS", {})
    feed: Feed = validated(models.get(kind) or models.get("*", Feed), given, place)
    for field in feed.columns:
        if field not in kinds[kind].fields:
            raise UserError(
                f"{place}: columns names the unknown field {field}; {suggestion(field, kinds[kind].fields)}"
            )
    return feed


def sample_feeds(package_root: Path, domains: Iterable[str]) -> dict[str, Any]:
    feeds = {}
    for domain in domains:
        for listing in package_root.glob(f"samples/{domain}/feeds.yml"):
            for name, feed in yaml.safe_load(listing.read_text(encoding="utf-8"))["feeds"].items():
                patterns = feed["files"] if isinstance(feed["files"], list) else [feed["files"]]
                feeds[name] = feed | {"files": [str(listing.parent / pattern) for pattern in patterns]}
    return feeds


def read_plan(declared: dict[str, Any], *, holds_user_data: bool) -> Plan:
    kinds = {name: Kind.model_validate(kind) for name, kind in declared["kinds"].items()}
    package_root = Path(declared["package_root"])
    given = declared["feeds"] or {}
    if not isinstance(given, dict):
        raise UserError("The var feeds must give each feed a name, such as feeds: {my_logs: {files: logs/*.csv}}.")
    delivered = (feed for feed in declared["implicit_feeds"].values() if kinds[feed["kind"]].grain != "lookup")
    uses_samples = not (given or holds_user_data or any(glob.glob(feed["files"]) for feed in delivered))  # noqa: PTH207
    if uses_samples:
        given = sample_feeds(package_root, declared["rules"])
    given = declared["implicit_feeds"] | given
    rules = {
        domain: validated(getattr(domain_schema(domain), "Rules", Settings), values, "Vars")
        for domain, values in declared["rules"].items()
    }
    feeds = {str(name): checked_feed(name, feed, kinds) for name, feed in given.items()}
    for feed in feeds.values():
        feed.table = declared["models"].get(feed.table, feed.table)
    return Plan(
        feeds=feeds,
        kinds=kinds,
        rules=rules,
        shared_rules=validated(SharedRules, declared["shared"], "Vars"),
        package_root=package_root,
        uses_samples=uses_samples,
    )
