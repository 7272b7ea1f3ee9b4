"""Lists the review queue, and stores editors' decisions as rows of the feed `inbox_decisions`."""

from datetime import UTC, datetime
from typing import Annotated, Literal, Self

from fastapi import APIRouter, HTTPException, Query
from pydantic import BaseModel, ConfigDict, Field, model_validator

from qingxi.service.inbox import Inbox, Row
from qingxi.service.items import String
from qingxi.service.queue import Queue, QueueItem, QueuePage


class Decision(BaseModel):
    model_config = ConfigDict(extra="forbid")

    decision: Literal["approve", "reject", "correct"]
    corrections: dict[str, String] = Field({}, description="For correct: each field's new value; '' empties it")
    reasons: list[String] | None = Field(
        None, description="For approve: the keys of the reasons that the editor saw. Default: all now listed."
    )
    decided_by: String | None = None
    note: String | None = None

    @model_validator(mode="after")
    def corrections_go_with_correct(self) -> Self:
        if bool(self.corrections) != (self.decision == "correct"):
            raise ValueError("corrections are needed for the decision 'correct', and allowed for no other")
        return self


class Decided(BaseModel):
    success: Literal[True] = True


def decision_rows(item: QueueItem, sent: Decision) -> list[Row]:
    """One row for each approved reason or corrected field, or one for a rejection."""
    row = {
        "item_id": item.item_id,
        "decision": sent.decision,
        "reason": None,
        "field": None,
        "value": None,
        "decided_at": datetime.now(UTC).isoformat(timespec="microseconds"),
        "decided_by": sent.decided_by,
        "note": sent.note,
    }
    if sent.decision == "approve":
        keys = [reason.key for reason in item.reasons]
        if sent.reasons is not None and not set(keys) <= set(sent.reasons):
            raise HTTPException(409, "A build has found a new reason to review this item. Load it again.")
        return [row | {"reason": key} for key in keys]
    if unknown := sent.corrections.keys() - item.record.keys():
        raise HTTPException(422, f"corrections.{min(unknown)}: no such field. The fields are {', '.join(item.record)}.")
    return [row | {"field": field, "value": value} for field, value in sent.corrections.items()] or [row]


class LatestDecisions:
    """Tells which items have a decision that no build has read yet."""

    def __init__(self, inbox: Inbox) -> None:
        self.by_item: dict[str, tuple[datetime, str]] = {}
        for row in inbox.rows("decisions"):
            self.add(row)

    def add(self, row: Row) -> None:
        item_id = str(row["item_id"])
        decided = (datetime.fromisoformat(str(row["decided_at"])), str(row["decision"]))
        self.by_item[item_id] = max(decided, self.by_item.get(item_id, decided))

    def pending(self, item: QueueItem) -> str | None:
        if item.item_id not in self.by_item:
            return None
        decided_at, decision = self.by_item[item.item_id]
        return decision if item.decided_at is None or decided_at > item.decided_at.replace(tzinfo=UTC) else None


def review_routes(inbox: Inbox, queue: Queue) -> APIRouter:
    routes = APIRouter(tags=["review"])
    latest = LatestDecisions(inbox)

    @routes.get("/review/items")
    def list_items(kind: str = "", search: str = "", page: Annotated[int, Query(ge=1, le=10**9)] = 1) -> QueuePage:
        """Lists what the last build left for review. `pending` is a decision that waits for the next build."""
        found = queue.page(kind, search, page)
        for item in found.items:
            item.pending = latest.pending(item)
        return found

    @routes.post("/review/items/{item_id}")
    def decide(item_id: str, sent: Decision) -> Decided:
        """Stores a decision for the next build."""
        items = queue.items([item_id])
        if not items:
            raise HTTPException(404, "The review queue has no such item_id.")
        rows = decision_rows(items[0], sent)
        inbox.store("decisions", rows)
        latest.add(rows[0])
        return Decided()

    return routes
