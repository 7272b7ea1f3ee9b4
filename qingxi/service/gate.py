"""Checks the token and the size of each request before its body is parsed."""

import secrets
from collections.abc import Collection

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BYTES = 32 * 2**20
TOO_LARGE = f"The body is over the limit of {MAX_BYTES} bytes (32 MiB). Send smaller batches."


def failure(status: int, error: str, headers: dict[str, str] | None = None) -> JSONResponse:
    # A message can quote a caller's key, which need not be valid Unicode.
    return JSONResponse({"success": False, "error": error.encode(errors="replace").decode()}, status, headers)


class Gate:
    def __init__(self, app: ASGIApp, token: str, open_paths: Collection[str]) -> None:
        self.app = app
        self.token = token.encode()
        self.open_paths = open_paths

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
        else:
            await (self.refusal(scope) or self.app)(scope, counted(receive), send)

    def refusal(self, scope: Scope) -> ASGIApp | None:
        headers = Headers(scope=scope)
        scheme, _, token = headers.get("authorization", "").partition(" ")
        has_token = scheme.lower() == "bearer" and secrets.compare_digest(token.strip().encode(), self.token)
        if not has_token and scope["path"] not in self.open_paths:
            return failure(401, "Send the token as 'Authorization: Bearer TOKEN'.", {"WWW-Authenticate": "Bearer"})
        if int(headers.get("content-length", 0)) > MAX_BYTES:
            return failure(413, TOO_LARGE)
        if scope.get("method") == "POST" and not headers.get("content-type", "").lower().startswith("application/json"):
            return failure(415, "Send JSON, with 'Content-Type: application/json'.")
        return None


def counted(receive: Receive) -> Receive:
    """A chunked body declares no length, so it is counted as it arrives."""
    size = 0

    async def receive_within_limit() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > MAX_BYTES:
            raise HTTPException(413, TOO_LARGE)
        return message

    return receive_within_limit
