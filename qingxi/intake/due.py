"""Decides which deliveries a build must clean: the new, and those whose settings, lookups or SQL have changed."""

import calendar
import datetime as dt
import hashlib
import json

from qingxi.intake.delivery import PARTS_IN_A_BUILD, Delivery
from qingxi.intake.holdings import load_mode
from qingxi.settings.feed import Feed
from qingxi.settings.plan import Kind, Plan

ALWAYS = [-(2**62), 2**62]
SHARED_CODE = [
    "models/intake",
    "macros/intake",
    "macros/intervals",
    "macros/standardize",
    "macros/dialect",
    "macros/ledger",
    "seeds/shared",
]
REVIEW_CODE = ["macros/review", "models/quality/review"]
BORROWED_CODE = {"registry": ["macros/rules", *REVIEW_CODE], "catalog": REVIEW_CODE}


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()


def code_digest(plan: Plan, domain: str) -> str:
    """Of the SQL and seeds that decide a domain's results. Published views only present them."""
    folders = [*SHARED_CODE, *BORROWED_CODE.get(domain, []), f"models/{domain}", f"macros/{domain}", f"seeds/{domain}"]
    paths = [path for folder in folders for path in sorted((plan.package_root / folder).rglob("*"))]
    code = [path for path in paths if path.suffix in (".sql", ".csv")]
    deciding = [path for path in code if "published" not in path.relative_to(plan.package_root).parts]
    return digest([hashlib.sha256(path.read_bytes().replace(b"\r", b"")).hexdigest() for path in deciding])


def stored_settings(feed: Feed, kind: Kind) -> str:
    derived = {"required": feed.required_fields(kind.required), "unused": feed.unused_fields()}
    return json.dumps(feed.model_dump(mode="json") | derived | {"load": load_mode(feed, kind)}, ensure_ascii=False)


def apply_settings(deliveries: list[Delivery], plan: Plan) -> None:
    """A feed left out of this run keeps the settings that it last had."""
    settings = {name: stored_settings(feed, plan.kinds[feed.kind]) for name, feed in plan.feeds.items()}
    for delivery in deliveries:
        delivery.settings = settings.get(delivery.feed, delivery.settings)


def seconds(moment: dt.datetime) -> int:
    return calendar.timegm(moment.timetuple())


def cleaning_range(plan: Plan, domain: str) -> list[int]:
    ends = [getattr(plan.rules[domain], name, None) for name in ("clean_from", "clean_to")]
    return [seconds(end) if end else open_end for end, open_end in zip(ends, ALWAYS, strict=True)]


def fingerprints(deliveries: list[Delivery], plan: Plan, corrected: dict[int, str]) -> dict[int, str]:
    """What each file's result depends on. Files that are cleaned together share one fingerprint."""
    if corrected:
        code = code_digest(plan, "corrections")
        corrected = {file_id: digest(sheets, code) for file_id, sheets in corrected.items()}
    own = {each.file_id: digest(each.file_id, each.settings, corrected.get(each.file_id)) for each in deliveries}
    of_kind = {kind: digest([own[each.file_id] for each in deliveries if each.kind == kind]) for kind in plan.kinds}
    of_domain = {
        domain: digest(rules.model_dump(mode="json"), plan.shared_rules.model_dump(), code_digest(plan, domain))
        for domain, rules in plan.rules.items()
    }
    shared = {}
    for name, kind in plan.kinds.items():
        if kind.domain in plan.rules:
            siblings = [other for other, each in plan.kinds.items() if each.domain == kind.domain]
            together = {"domain": siblings, "kind": [name]}.get(kind.grain, [])
            inputs = {*together, *kind.reads, *(read for other in together for read in plan.kinds[other].reads)}
            shared[name] = digest(of_domain[kind.domain], {other: of_kind.get(other) for other in inputs})
    return {each.file_id: digest(shared[each.kind], own[each.file_id]) for each in deliveries if each.kind in shared}


def widen_ranges(
    deliveries: list[Delivery], plan: Plan, build_id: int, left_out: dict[int, list[int]], first_days: dict[str, str]
) -> None:
    """Gives this build's range to the files that it cleans, and makes due those with `left_out` rows inside it.

    No new range reaches back past a feed's first day, so removed days do not return in a late or grown file.
    That day is then the range's third item, which keeps out the events whose assumed end alone would reach it.
    """
    for each in deliveries:
        if each.domain not in plan.rules:
            continue
        floor = seconds(dt.datetime.fromisoformat(first_days[each.feed])) if each.feed in first_days else ALWAYS[0]
        limit = [floor] if each.feed in first_days else []
        if each.loaded_by_build == build_id:
            each.ranges = [[max(start, floor), end, *limit] for start, end, *_ in each.ranges]
        start, end = cleaning_range(plan, each.domain)
        start = max(start, floor)
        if not any(earlier[0] <= start and end <= earlier[1] for earlier in each.ranges):
            span = left_out.get(each.file_id)
            if span and span[0] <= end and start <= span[1]:
                make_due(each, build_id)
            if each.is_due:
                each.ranges.append([start, end, *limit])
        each.is_cleaned_whole = ALWAYS in each.ranges


def make_due(delivery: Delivery, build_id: int) -> None:
    delivery.is_due, delivery.part_id = True, build_id * PARTS_IN_A_BUILD + delivery.file_id


def mark_due(deliveries: list[Delivery], plan: Plan, build_id: int, corrected: dict[int, str]) -> None:
    """`corrected` digests each file's corrections."""
    current = fingerprints(deliveries, plan, corrected)
    for each in deliveries:
        if each.file_id in current and (
            current[each.file_id] != each.fingerprint or plan.kinds[each.kind].grain == "lookup"
        ):
            each.fingerprint = current[each.file_id]
            make_due(each, build_id)
