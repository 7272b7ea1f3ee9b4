"""Writes a profile as YAML: the declaration, with the measurements as comments above each column."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterator
from typing import Any

import yaml

from qingxi.profile.measure import ColumnProfile
from qingxi.settings.registry import is_usable_name

HIGH_MISSING_SHARE = 0.1
CODE_FORM = "9+|A[-A9]*9"
# 8.5.2.1, by (is important, is often missing)
ADVICE = {
    (True, True): "fill it from another feed or other fields, or else drop it and say so",
    (False, True): "drop it",
    (True, False): "fill it by calculation or from knowledge of the business",
    (False, False): "leave it, or use a simple fill",
}


def flow(value: object) -> str:
    """On one line, whatever a header holds."""
    text = yaml.safe_dump([value], default_flow_style=True, allow_unicode=True, sort_keys=False, width=2**30).strip()
    return text[1:-1] if text.isprintable() else json.dumps(value)


def column_name(header: str, taken: Collection[str]) -> str:
    stem = "_".join(re.findall(r"[^\W_]+", header.lower()))
    names = (stem, f"column_{stem}", *(f"column_{number}" for number in range(1, len(taken) + 2)))
    return next(name for name in names if is_usable_name(name) and name not in taken)


def likely_key(columns: list[ColumnProfile]) -> ColumnProfile | None:
    """Only a code that never repeats: a wrong key would merge different records."""
    for column in columns:
        has_one_form = len(column.patterns) == 1 and re.fullmatch(CODE_FORM, column.patterns[0][0])
        is_code = column.type in ("id_number", "credit_code") or (column.type == "text" and has_one_form)
        if is_code and column.distinct == column.present > 1 and column.missing_share <= HIGH_MISSING_SHARE:
            return column
    return None


def measurements(column: ColumnProfile) -> str:
    facts = [column.type, f"{column.missing_share:.1%} missing", f"{column.distinct:,} distinct"]
    if column.range:
        facts.append("from {} to {}".format(*column.range))
    elif column.lengths:
        facts.append("length {} to {}".format(*column.lengths))
    patterns = ", ".join(f"{pattern} {share:.0%}" for pattern, share in column.patterns)
    return "; ".join([*facts, f"patterns {patterns}"] if patterns else facts)


def advice(column: ColumnProfile, important: Collection[str]) -> str:
    is_high = column.missing_share > HIGH_MISSING_SHARE
    if important:
        return ADVICE[column.header in important, is_high]
    return f"if important, {ADVICE[True, is_high]}; if not, {ADVICE[False, is_high]}"


def comment(text: str) -> str:
    return "# " + "".join(character if character.isprintable() else " " for character in text)


def declarations(column: ColumnProfile, name: str, is_key: bool) -> Iterator[tuple[str, dict[str, Any]]]:
    """A guessed type only warns, so the draft rejects no row but for its key."""
    rules: dict[str, Any] = {} if name == column.header else {"headers": column.header}
    if column.type in ("region", "county"):
        yield name, rules
        yield f"{name}_code", {"type": column.type, "from": name, "action": "warn"}
    elif column.type != "text":
        yield name, rules | {"type": column.type} | ({} if is_key else {"action": "warn"})
    else:
        yield name, rules | ({"length": column.lengths[0]} if is_key and column.lengths else {})


def draft(kind: str, feed: dict[str, Any], columns: list[ColumnProfile], important: Collection[str]) -> Iterator[str]:
    uses = Counter(column.header for column in columns)
    key = likely_key([column for column in columns if uses[column.header] == 1])
    names: list[str] = []
    body, key_line = [], []
    for column in columns:
        others = uses.keys() - {column.header}  # a column named after another's header would be read from that
        name = column_name(column.header, {*others, *names, *(used.removesuffix("_code") for used in names)})
        body.append(comment(measurements(column)))
        if uses[column.header] > 1:
            body.append(comment(f"Left out: several columns are named {column.header}. Rename them in the file."))
            continue
        if column.missing_share:
            body.append(comment("Gaps: " + ("rows are rejected" if column is key else advice(column, important))))
        for declared, rules in declarations(column, name, column is key):
            names.append(declared)
            body.append(f"{flow(declared)}: {flow(rules)}")
        if column is key:
            key_line = [f"      key: {flow(name)}"]
    for suffix, macro in (("_checked", "checked_table"), ("_store", "stored_table"), ("", "published_table")):
        yield comment(f"models/registry_{kind}{suffix}.sql: {{{{ qingxi.{macro}('{kind}') }}}}")
    yield from ("vars:", "  feeds:", f"    {flow(kind)}: {flow({'kind': kind} | feed)}")
    yield from ("  tables:", f"    {flow(kind)}:", *key_line, "      columns:")
    yield from (f"        {line}" for line in body)
