"""Decides which deliveries a build must clean: the new, and those whose settings, lookups or SQL have changed."""

import datetime as dt
import hashlib
import json
from collections import defaultdict
from pathlib import Path

from qingxi.intake.delivery import PARTS_IN_A_BUILD, Delivery
from qingxi.settings.plan import Plan

ALWAYS = (dt.datetime(1, 1, 2), dt.datetime(9999, 1, 1))
SHARED_CODE = ["models/intake", "macros/intake", "macros/intervals", "macros/standardize", "macros/rules", "seeds/shared"]

Range = tuple[dt.datetime, dt.datetime]


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()


def code_digest(package_root: Path, domain: str) -> str:
    """Of the SQL and seeds that decide a domain's results. Marts only present them."""
    folders = [*SHARED_CODE, f"models/{domain}", f"macros/{domain}", f"seeds/{domain}"]
    paths = [path for folder in folders for path in sorted((package_root / folder).rglob("*"))]
    deciding = [path for path in paths if path.suffix in (".sql", ".csv") and path.parent.name != "published"]
    return digest([hashlib.sha256(path.read_bytes().replace(b"\r", b"")).hexdigest() for path in deciding])


def apply_settings(deliveries: list[Delivery], plan: Plan) -> None:
    """A feed left out of this run keeps the settings that it last had."""
    settings = {}
    for name, feed in plan.feeds.items():
        required = feed.required_fields(plan.kinds[feed.kind].required)
        values = feed.model_dump(mode="json") | {"required": required, "fields": plan.kinds[feed.kind].fields}
        settings[name] = json.dumps(values, ensure_ascii=False)
    for delivery in deliveries:
        delivery.settings = settings.get(delivery.feed, delivery.settings)


def cleaning_range(plan: Plan, domain: str) -> Range:
    rules = plan.rules[domain]
    return getattr(rules, "clean_from", None) or ALWAYS[0], getattr(rules, "clean_to", None) or ALWAYS[1]


def is_new_range(delivery: Delivery, wanted: Range) -> bool:
    ranges = zip(delivery.ranges_from, delivery.ranges_to, strict=True)
    return not any(start <= wanted[0] and wanted[1] <= end for start, end in ranges)


def fingerprints(deliveries: list[Delivery], plan: Plan, corrected: dict[str, str]) -> dict[int, str]:
    """What each file's result depends on. Files that are cleaned together share one fingerprint."""
    own = {each.file_id: digest(each.file_id, each.settings, corrected.get(each.sha256)) for each in deliveries}
    groups: dict[str, list[str]] = defaultdict(list)
    for each in deliveries:
        kind = plan.kinds[each.kind]
        groups[f"kind {each.kind}"].append(own[each.file_id])
        groups[f"domain {each.domain}"].append(own[each.file_id])
        if kind.grain == "lookup":
            groups[f"lookups {each.domain if kind.affects == 'domain' else kind.affects}"].append(own[each.file_id])
    of_group = defaultdict(str, {name: digest(members) for name, members in groups.items()})
    of_domain = {
        domain: digest(
            rules.model_dump(mode="json"),
            plan.shared_rules.model_dump(),
            code_digest(plan.package_root, domain),
            of_group[f"lookups {domain}"],
        )
        for domain, rules in plan.rules.items()
    }

    def fingerprint(each: Delivery) -> str:
        grain = plan.kinds[each.kind].grain
        if grain in ("file", "lookup"):
            return digest(of_domain[each.domain], own[each.file_id])
        group = of_group[f"kind {each.kind}" if grain == "kind" else f"domain {each.domain}"]
        return digest(of_domain[each.domain], group, of_group["lookups all"])

    return {each.file_id: fingerprint(each) for each in deliveries if each.domain in plan.rules}


def mark_due(
    deliveries: list[Delivery], plan: Plan, build_id: int, left_out: dict[int, Range], corrected: dict[str, str]
) -> None:
    """`left_out` spans each file's rows that no range has covered yet; `corrected` digests its corrections."""
    apply_settings(deliveries, plan)
    declared = [each for each in deliveries if each.kind in plan.kinds]
    current = fingerprints(declared, plan, corrected)
    for each in declared:
        if each.file_id not in current:
            continue
        wanted = cleaning_range(plan, each.domain)
        first, last = left_out.get(each.file_id, (ALWAYS[1], ALWAYS[0]))
        covers_more = is_new_range(each, wanted) and first <= wanted[1] and wanted[0] <= last
        if current[each.file_id] != each.fingerprint or covers_more or plan.kinds[each.kind].grain == "lookup":
            each.is_due, each.fingerprint = True, current[each.file_id]
            each.part_id = build_id * PARTS_IN_A_BUILD + each.file_id
            if is_new_range(each, wanted):
                each.ranges_from.append(wanted[0])
                each.ranges_to.append(wanted[1])
