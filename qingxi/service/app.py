"""Puts the service together."""

from importlib.resources import files
from pathlib import Path
from typing import Any, Literal

from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.security import HTTPBearer
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from qingxi.service.gate import Gate, failure
from qingxi.service.inbox import Inbox
from qingxi.service.intake import intake_routes
from qingxi.service.queue import Queue
from qingxi.service.review import review_routes

# The page holds no data, and has to load before it can ask for the token.
PAGE_FILES = {
    "/": ("index.html", "text/html"),
    "/review": ("index.html", "text/html"),
    "/review.js": ("review.js", "text/javascript"),
    "/review.css": ("review.css", "text/css"),
}
PAGE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}


class Failure(BaseModel):
    success: Literal[False] = False
    error: str


FAILURES: dict[int | str, dict[str, Any]] = {
    status: {"model": Failure, "description": description}
    for status, description in {
        401: "The token is missing or wrong",
        413: "The body is over 32 MiB",
        415: "The body is not declared as JSON",
        422: "The request is malformed, and nothing was stored",
        503: "The disk refused the write; send the same request again",
    }.items()
}


def create_app(warehouse: Path, token: str) -> FastAPI:
    # The stock documentation pages load scripts from the internet; /openapi.json stays.
    app = FastAPI(title="qingxi", version="1", docs_url=None, redoc_url=None)
    app.add_middleware(Gate, token=token, open_paths=PAGE_FILES)

    inbox = Inbox(warehouse)
    for routes in (intake_routes(inbox), review_routes(inbox, Queue(warehouse))):
        # The gate enforces the token. HTTPBearer puts it in the OpenAPI description.
        app.include_router(routes, dependencies=[Depends(HTTPBearer())], responses=FAILURES)
    for path in PAGE_FILES:
        app.add_route(path, page_file, include_in_schema=False)

    @app.exception_handler(RequestValidationError)
    def malformed(request: Request, error: RequestValidationError) -> Response:
        return failure(422, "; ".join(describe(fault) for fault in error.errors()[:10]))

    @app.exception_handler(HTTPException)
    def refused(request: Request, error: HTTPException) -> Response:
        is_unparsed = error.status_code == 400  # FastAPI's own words name no cause
        return failure(
            error.status_code, "The body is not UTF-8 JSON, or nests too deep." if is_unparsed else error.detail
        )

    @app.exception_handler(OSError)
    def not_stored(request: Request, error: OSError) -> Response:
        return failure(503, f"The inbox cannot be written: {error.strerror}. Send the same request again later.")

    return app


def page_file(request: Request) -> Response:
    name, media_type = PAGE_FILES[request.scope["path"]]
    return Response((files("qingxi.service") / "page" / name).read_bytes(), 200, PAGE_HEADERS, media_type)


def describe(fault: dict[str, Any]) -> str:
    """Names the place as `body[3].NAME`, and never repeats the value."""
    if fault["type"] == "json_invalid":
        return f"The body is not valid JSON at character {fault['loc'][-1]}: {fault['ctx']['error']}"
    place = "".join(f"[{step}]" if isinstance(step, int) else f".{step[:80]}" for step in fault["loc"])
    message = "no such field; /openapi.json lists them" if fault["type"] == "extra_forbidden" else fault["msg"]
    return f"{place[1:]}: {message}"
