"""What every request and response passes through."""

import re

from fastapi import HTTPException, Request
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from eastwind.i18n import t
from eastwind.server.core.dependencies import COOKIE, player_of
from eastwind.server.core.limits import (
    LARGEST_BODY,
    MOST_FIELDS,
    MOST_VALUES,
    REQUESTS_A_BROWSER,
    REQUESTS_AN_ADDRESS,
    OverQuota,
)
from eastwind.server.core.pacing import take_turn
from eastwind.server.core.rate_limits import Quota
from eastwind.server.core.request_size import has_too_many_fields, has_too_many_values
from eastwind.server.core.schemas import Problem
from eastwind.server.core.visitors import Visitor, counted_as, use_visitor

_POLICY = (
    "default-src 'self'; connect-src 'self'{sockets}; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


class SecurityMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._requests = Quota("requests", REQUESTS_A_BROWSER, REQUESTS_AN_ADDRESS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        if has_too_many_fields(scope):
            problem = Problem(reason=t("hosting.limit.fields", count=MOST_FIELDS)).model_dump()
            refusal = JSONResponse(problem, 431) if scope["type"] == "http" else WebSocketClose()
            return await refusal(scope, receive, send)
        with use_visitor(visitor := _visitor(HTTPConnection(scope))):
            await take_turn(visitor)
            if scope["type"] == "http":
                return await self._serve_request(scope, receive, send, visitor)
            return await self._app(scope, receive, send)

    async def _serve_request(
        self, scope: Scope, receive: Receive, send: Send, visitor: Visitor
    ) -> None:
        received, state, body = 0, Request(scope).state, bytearray()
        state.largest_body = LARGEST_BODY

        async def within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > state.largest_body:
                raise HTTPException(413, t("table.limit.body", count=state.largest_body))
            if state.largest_body == LARGEST_BODY:  # A route that takes more takes a file.
                body.extend(message.get("body", b""))
                if not message.get("more_body") and has_too_many_values(bytes(body)):
                    raise HTTPException(413, t("hosting.limit.values", count=MOST_VALUES))
            return message

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_headers(scope))
            await send(message)

        # A page asks for many files at once. This machine's nameless callers may be anybody.
        counted = visitor if scope["path"].startswith("/api/") and any(visitor) else None
        try:
            self._requests.take(counted)
        except OverQuota as error:
            refusal = JSONResponse(Problem(reason=str(error)).model_dump(), 429)
            return await refusal(scope, receive, with_headers)
        try:
            return await self._app(scope, within_limit, with_headers)
        finally:
            self._requests.give_back(counted)


async def read_large_body(request: Request, most: int) -> bytes:
    """For a route that takes more bytes than `LARGEST_BODY`."""
    request.state.largest_body = most
    return await request.body()


def _visitor(caller: HTTPConnection) -> Visitor:
    secret = caller.cookies.get(COOKIE)
    return Visitor(
        counted_as(caller.client.host if caller.client else ""), secret and player_of(secret)
    )


def _headers(scope: Scope) -> dict[str, str]:
    # Older Safari does not count a page's own WebSocket as 'self'.
    host = Headers(scope=scope).get("host", "")
    sockets = f" ws://{host} wss://{host}" if re.fullmatch(r"[A-Za-z\d.-]+(:\d+)?", host) else ""
    return {
        "Content-Security-Policy": _POLICY.format(sockets=sockets),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "same-origin",
    }
