"""Counts the parts of a request before they are parsed, which is far slower."""

import re

from starlette.types import Scope

from eastwind.server.core.limits import MOST_FIELDS, MOST_VALUES

# It never steps back, and a string that is not closed runs to the end.
_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)


def has_too_many_fields(scope: Scope) -> bool:
    cookies = sum(value.count(b";") for name, value in scope["headers"] if name == b"cookie")
    count: int = len(scope["headers"]) + cookies + scope.get("query_string", b"").count(b"&")
    return count > MOST_FIELDS


def has_too_many_values(body: bytes) -> bool:
    if body.count(b",") < MOST_VALUES:
        return False
    # A value has at most two strings, so with any more than these there are too many anyway.
    return _STRING.sub(b"", body, count=2 * MOST_VALUES).count(b",") >= MOST_VALUES
