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
    pending: str | None = Field(description="The decision that now waits for the next build")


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
        self.by_item: dict[str, dict[str, datetime]] = {}
        for row in inbox.rows("decisions"):
            self.add(row)

    def add(self, row: Row) -> None:
        times = self.by_item.setdefault(str(row["item_id"]), {})
        decision, decided_at = str(row["decision"]), datetime.fromisoformat(str(row["decided_at"]))
        times[decision] = max(decided_at, times.get(decision, decided_at))

    def pending(self, item: QueueItem) -> str | None:
        read_until = (item.decided_at or datetime.min).replace(tzinfo=UTC)
        times = self.by_item.get(item.item_id, {}).copy()  # another request may be adding to it
        if times.get("reject", read_until) > max(read_until, times.get("approve", read_until)):
            return "reject"  # only an approval lifts it, not a correction
        decided_at, decision = max(zip(times.values(), times, strict=True), default=(read_until, None))
        return decision if decided_at > read_until else None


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
        return Decided(pending=latest.pending(items[0]))

    return routes
