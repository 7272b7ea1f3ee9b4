"""What the report shows of every domain. All of it comes from the ledger."""

import re
from collections import defaultdict
from typing import Any

from qingxi.reading import Reader, Row, problems_for
from qingxi.report.pages import WORDING

OF_FEED = "($feed::varchar is null or feed = $feed)"
FATES = ("rows_read", "rows_kept", "rows_merged", "rows_rejected")
VIEWING_STANDARD = "GY/T 418"
EXAMPLES, EXAMPLE_CHARACTERS, FILES = 3, 300, 200
COMMON_RULE_ROWS = 50_000


def clause_order(rule: Row) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", rule["clause"] or "")]


def totals(rows: list[Row], columns: tuple[str, ...] = FATES) -> Row:
    return {column: sum(row[column] or 0 for row in rows) for column in columns}


def domains(reader: Reader, feed: str | None) -> list[dict[str, Any]]:
    """Each domain with its feeds, and its rules in their steps."""
    feeds = reader.rows(
        f"""from feed_balance
            join (select feed, min(domain) as domain, min(kind) as kind from live_files group by feed) using (feed)
            where {OF_FEED} order by domain <> 'viewing', domain, rows_read desc, feed""",
        feed=feed,
    )
    catalogue = {rule["rule"]: rule for rule in reader.rows("from rule_catalogue")}
    counts = reader.rows(f"select feed, rule, row_count from rule_counts where {OF_FEED}", feed=feed)
    found = examples(reader, counts, feed)

    result = []
    for domain in dict.fromkeys(row["domain"] for row in feeds):
        own = {row["feed"]: row for row in feeds if row["domain"] == domain}
        rows_by_rule: dict[str, int] = defaultdict(int)
        for count in counts:
            if count["feed"] in own and count["row_count"]:
                rows_by_rule[count["rule"]] += count["row_count"]
        rules = [
            catalogue[rule]
            | {"rows": rows, "examples": [each for each in found[rule] if each["feed"] in own][:EXAMPLES]}
            for rule, rows in sorted(rows_by_rule.items())
        ]
        balance = totals(list(own.values()))
        steps = in_steps(domain, rules, list(catalogue.values()), balance["rows_read"])
        result.append({"name": domain, "feeds": list(own.values()), "balance": balance, "steps": steps})
    return result


def in_steps(domain: str, rules: list[Row], catalogue: list[Row], rows_read: int) -> list[Row]:
    grouped: dict[str, list[Row]] = defaultdict(list)
    if domain == "viewing":  # all five, even if one did nothing
        grouped |= {rule["step"]: [] for rule in catalogue if rule["standard"] == VIEWING_STANDARD}
    for rule in sorted(rules, key=clause_order):
        # Every domain's files are read under the viewing standard's first clauses.
        grouped["intake" if domain != "viewing" and rule["standard"] == VIEWING_STANDARD else rule["step"]].append(rule)

    known = list(WORDING["steps"])
    steps, left = [], rows_read
    for step in sorted(grouped, key=lambda step: known.index(step) if step in known else len(known)):
        rejected, merged = (sum(r["rows"] for r in grouped[step] if r["action"] == a) for a in ("reject", "merge"))
        left -= rejected + merged
        steps.append({"name": step, "rules": grouped[step], "rejected": rejected, "merged": merged, "rows_left": left})
    return steps


def examples(reader: Reader, counts: list[Row], feed: str | None) -> dict[str, list[Row]]:
    """The first entries of each rare rule in each feed. Of a common one any will do, so that the search stops early."""
    texts = [f"left({column}, {EXAMPLE_CHARACTERS}) as {column}" for column in ("old_value", "new_value", "raw")]
    entries = f"select feed, rule, source_file, source_line, field, {', '.join(texts)} from {problems_for(feed)}"
    common = {count["rule"]: count["feed"] for count in counts if count["row_count"] > COMMON_RULE_ROWS}
    rows = []
    for rule, its_feed in common.items():
        rows += reader.rows(f"{entries} where rule = $rule and feed = $feed limit {EXAMPLES}", rule=rule, feed=its_feed)
    rare = [count for count in counts if count["row_count"] <= COMMON_RULE_ROWS]
    if names := {f"rule_{place}": rule for place, rule in enumerate({count["rule"] for count in rare})}:
        rows += reader.rows(
            f"""{entries}
                where rule in (${", $".join(names)}) and list_contains($pairs, rule || ' ' || feed)
                qualify row_number() over (partition by feed, rule order by source_line, source_file) <= {EXAMPLES}""",
            pairs=[f"{count['rule']} {count['feed']}" for count in rare],
            **names,
        )
    by_rule = defaultdict(list)
    for row in sorted(rows, key=lambda row: (row["source_line"], row["feed"], row["source_file"], row["field"] or "")):
        by_rule[row["rule"]].append(row)
    return by_rule


def files(reader: Reader, feed: str | None) -> list[Row]:
    """The latest files that builds met. `total` counts all of them."""
    if "file_log" not in reader.tables:
        return []
    return reader.rows(
        f"""select *, count(*) over () as total from file_log where {OF_FEED}
            order by build_id desc, feed, source_file limit {FILES}""",
        feed=feed,
    )


def loads_by_day(reader: Reader, feeds: list[str]) -> list[Row]:
    """The ledger dates a row only by when its file came."""
    if "file_log" not in reader.tables:
        return []
    return reader.rows(
        """select
               feed, seen_at::date as day,
               sum(rows_read) as rows_read, sum(rows_merged + rows_rejected) as rows_removed
           from file_log where rows_read is not null and list_contains($feeds, feed) group by all""",
        feeds=feeds,
    )
