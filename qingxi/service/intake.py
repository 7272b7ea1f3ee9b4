"""The three crawler endpoints of section 2 of the specification."""

from collections.abc import Sequence
from typing import Annotated, Literal

from fastapi import APIRouter, Body
from pydantic import BaseModel, Field

from qingxi.service.inbox import Inbox
from qingxi.service.items import MAX_ITEMS, Item, Resource, Title

Resources = Annotated[list[Resource], Body(min_length=1, max_length=MAX_ITEMS), Field(fail_fast=True)]
Titles = Annotated[list[Title], Body(min_length=1, max_length=MAX_ITEMS), Field(fail_fast=True)]


class Accepted(BaseModel):
    success: Literal[True] = True
    batch: str = Field(description="The batch's file name, which the ledger shows as source_file")
    items: int
    repeated: bool = Field(description="The same batch was already stored, and is not stored again")


def intake_routes(inbox: Inbox) -> APIRouter:
    routes = APIRouter(tags=["intake"])

    def accept(tray: str, items: Sequence[Item]) -> Accepted:
        receipt = inbox.store(tray, (item.model_dump() for item in items))
        return Accepted(batch=receipt.batch, items=len(items), repeated=receipt.is_repeat)

    @routes.post("/resources/bt")
    def add_bt_resources(items: Resources) -> Accepted:
        """Stores a batch of BitTorrent resources for the next build."""
        return accept("bt", items)

    @routes.post("/resources/http")
    def add_http_resources(items: Resources) -> Accepted:
        """Stores a batch of HTTP resources for the next build."""
        return accept("http", items)

    @routes.post("/titles")
    def add_titles(items: Titles) -> Accepted:
        """Stores a batch of titles for the next build."""
        return accept("titles", items)

    return routes
