"""Reads the copy of `review_queue` that each build leaves beside the warehouse."""

import json
from datetime import datetime
from pathlib import Path
from typing import Any

import duckdb
from pydantic import BaseModel

PAGE_SIZE = 25

PAGE_OF_ITEMS = f"""
    select item_id, count(*) over ()
    from read_parquet($path)
    where ($kind = '' or kind = $kind)
        and contains(lower(concat_ws(' ', label, rule, detail, source_file, item_id)), lower($search))
    group by item_id
    order by min(kind), min(source_file), min(source_line), item_id
    limit {PAGE_SIZE} offset $skipped
"""

ITEMS = """
    select distinct on (item_id)
        item_id, domain, kind, label, record, feed, source_file, source_line, decided_at,
        list_distinct(list({
            'key': reason_key, 'rule': rule, 'detail': detail,
            'reason': reason, 'reason_zh': reason_zh, 'remedy': remedy
        }) over (partition by item_id)) as reasons
    from read_parquet($path)
    where item_id in (select unnest($item_ids::text[]))
    order by kind, source_file, source_line, item_id
"""


class Reason(BaseModel):
    key: str
    rule: str
    detail: str | None
    reason: str | None
    reason_zh: str | None
    remedy: str | None


class QueueItem(BaseModel):
    item_id: str
    domain: str
    kind: str
    label: str | None
    record: dict[str, Any]
    reasons: list[Reason]
    feed: str
    source_file: str
    source_line: int
    decided_at: datetime | None
    pending: str | None = None


class QueuePage(BaseModel):
    total: int = 0
    page_size: int = PAGE_SIZE
    kinds: list[str] = []
    items: list[QueueItem] = []


class Queue:
    def __init__(self, warehouse: Path) -> None:
        self.path = warehouse.with_suffix(".review.parquet")

    def page(self, kind: str, search: str, number: int) -> QueuePage:
        found = self.query(PAGE_OF_ITEMS, kind=kind, search=search, skipped=(number - 1) * PAGE_SIZE)
        return QueuePage(
            total=found[0][1] if found else 0,
            kinds=[row[0] for row in self.query("select distinct kind from read_parquet($path) order by kind")],
            items=self.items([row[0] for row in found]),
        )

    def items(self, item_ids: list[str]) -> list[QueueItem]:
        rows = self.query(f"select item from ({ITEMS}) as item", item_ids=item_ids)
        return [
            QueueItem(
                **item
                | {"record": json.loads(item["record"]), "reasons": sorted(item["reasons"], key=lambda r: r["key"])}
            )
            for (item,) in rows
        ]

    def query(self, sql: str, **parameters: object) -> list[tuple[Any, ...]]:
        if not self.path.exists():  # no build has run yet
            return []
        with duckdb.connect() as connection:
            return connection.execute(sql, {"path": str(self.path), **parameters}).fetchall()
