"""Serves each request and socket in its caller's locale."""

import re

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from eastwind.i18n import ENGLISH, use_locale
from eastwind.i18n.languages import locale_for
from eastwind.server.core.request_size import has_too_many_fields

COOKIE = "eastwind_locale"
MOST_READ = 500
"""Characters of a cookie or header. A browser names its languages in far fewer."""
VARY = "Accept-Language, Cookie"

_RANGE = re.compile(r"\s*([a-z\d-]+)\s*(?:;\s*q=([01](?:\.\d*)?)\s*)?")


class LocaleMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)

        async def with_vary(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if "etag" not in headers:  # A file is the same for everybody.
                    headers.add_vary_header(VARY)
            await send(message)

        with use_locale(locale_of(HTTPConnection(scope))):
            return await self._app(scope, receive, with_vary if scope["type"] == "http" else send)


def locale_of(caller: HTTPConnection) -> str:
    """By the cookie, or else by `Accept-Language`. Query parameters are house rules."""
    chosen = "" if has_too_many_fields(caller.scope) else caller.cookies.get(COOKIE, "")
    for asked in (chosen, caller.headers.get("accept-language", "")):
        for tag in _wanted(asked[:MOST_READ].lower()):
            if locale := locale_for(tag):
                return locale
    return ENGLISH


def _wanted(languages: str) -> list[str]:
    """The best first."""
    ranges = filter(None, map(_RANGE.fullmatch, languages.split(",")))
    weights = {each[1]: float(each[2] or 1) for each in ranges}
    return sorted(filter(weights.get, weights), key=lambda tag: -weights[tag])
