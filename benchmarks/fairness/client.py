"""The greedy client. It has one address, and each of its connections is a browser of its own."""

import asyncio
import json
import time
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import httpx
from websockets.asyncio.client import connect

SOCKET = "SOCKET /api/tables/{table_id}/socket"
FLOODS = {}
"""By name, in the order in which they run."""


class Flood(NamedTuple):
    routes: tuple[str, ...]
    """Each as its method and its path, as the app spells it."""
    script: Callable
    """It is given a `Browser` and the routes, and is run over and over."""
    once: bool
    """It uses up what it works on, so one browser runs it once, however long that takes."""


def flood(*routes, name=None, once=False):
    def register(script):
        FLOODS[name or script.__name__.replace("_", "-")] = Flood(routes, script, once)
        return script

    return register


def repeat(name, /, *routes, **request):
    """A flood that sends the same request to each of its routes in turn."""

    @flood(*routes, name=name)
    async def script(browser, *_):
        for route in routes:
            await browser.ask(route, **request)


def cookies(count):
    return [f"browser{number}" for number in range(count)]


class Browser:
    def __init__(self, http, number, about, end):
        """`about` has the record, and what goes in a path unless a request says otherwise."""
        self.http, self.number, self.about, self.end = http, number, about, end
        self.cookie = cookies(number + 1)[number]
        self.statuses, self.reached = Counter(), set()
        self.edits = 0
        """How many a script has made, which is the version of its scoresheet."""

    @property
    def has_time(self):
        return time.monotonic() < self.end

    def _headers(self, cookie=None):
        return {
            "X-Forwarded-For": "192.0.2.1",
            "Cookie": f"eastwind_player={cookie or self.cookie}",
        }

    async def ask(self, route, *, cookie=None, headers=(), **given):
        """Returns the reply if it is a success. What is `given` is for httpx, or for the path."""
        request = {name: given.pop(name) for name in ("json", "content", "params") if name in given}
        method, path = route.format(**self.about | given).split()
        headers = self._headers(cookie) | dict(headers)
        reply = await self.http.request(method, path, headers=headers, **request)
        self.statuses[reply.status_code] += 1
        if reply.is_success:
            self.reached.add(route)
            return reply
        return None

    def connect(self, table_id):
        path = SOCKET.format(table_id=table_id).split()[1]
        address = str(self.http.base_url.copy_with(scheme="ws", path=path))
        return connect(address, additional_headers=self._headers(), proxy=None, max_queue=None)

    async def send(self, table_id, message=None):
        """With no message it only opens the table, and closes it again."""
        async with self.connect(table_id) as socket:
            await socket.recv()
            self.statuses["opened"] += 1
            self.reached.add(SOCKET)
            while message and self.has_time:
                await socket.send(json.dumps(message))
                self.statuses[json.loads(await socket.recv())["type"]] += 1


async def do_worst(url, name, seconds, at_once, about):
    """Returns how it was answered, and any of the flood's routes that refused it every time."""
    routes, script, once = FLOODS[name]

    async def keep_on(browser):
        await script(browser, *routes)
        while browser.has_time and not once:
            await script(browser, *routes)

    async with httpx.AsyncClient(base_url=url, trust_env=False, verify=False, timeout=300) as http:
        end = time.monotonic() + seconds
        browsers = [Browser(http, number, about, end) for number in range(1 if once else at_once)]
        await asyncio.gather(*map(keep_on, browsers))
    statuses = sum((each.statuses for each in browsers), Counter())
    return dict(statuses), set(routes).difference(*(each.reached for each in browsers))
