"""One visitor cannot take what others need."""

import asyncio
import os
import time
from contextlib import closing
from functools import partial
from types import SimpleNamespace

import httpx
import pytest
from starlette.responses import Response

from eastwind.server.core.limits import REQUESTS_A_BROWSER, OverLimit, OverQuota
from eastwind.server.core.middleware import SecurityMiddleware
from eastwind.server.core.pacing import take_turn
from eastwind.server.core.visitors import Visitor, use_visitor
from eastwind.server.core.workers import WorkerPool
from eastwind.server.db import cooldown
from eastwind.server.db.database import Database
from eastwind.server.reviews.service import ReviewService


def test_a_burst_from_one_address_lets_another_go_early():
    async def scenario():
        order = []

        async def ask(visitor):
            await take_turn(visitor)
            order.append(visitor.address)

        burst = [ask(Visitor("a", str(cookie))) for cookie in range(100)]
        await asyncio.gather(*burst, ask(Visitor("b", None)))
        return order

    assert asyncio.run(scenario()) == ["a", "a", "b", *["a"] * 98]


def test_a_long_write_holds_back_only_its_own_addresss_next(monkeypatch):
    monkeypatch.setattr(cooldown, "PATIENCE_SECONDS", 0.2)

    def long_work(_):
        began = time.thread_time()
        while time.thread_time() < began + 3 * cooldown.SHORT_SECONDS:
            pass

    async def write(db, address, work=lambda _: None):
        with use_visitor(Visitor(address, None)):
            await db.run_in_background(work)

    async def scenario(db):
        await write(db, "long", long_work)
        for _ in range(5):
            await write(db, "short")
        with pytest.raises(OverQuota):
            await write(db, "long")

    with closing(Database(":memory:")) as db:
        asyncio.run(scenario(db))


def test_reviews_are_shared_by_browser_and_by_address():
    async def scenario():
        reviews = ReviewService(SimpleNamespace(run=lambda *_: asyncio.Event().wait()), None)

        def started(address, browser):
            count = 0
            with use_visitor(Visitor(address, browser)), pytest.raises(OverQuota):  # noqa: PT012
                for count in range(20):
                    reviews.start(f"{address}{browser}{count}", 0, "", None)
            return count

        counts = [started(*who) for who in ("a1", "a2", "a3", "a4", "b1")]
        await reviews.close()
        afterwards = started("a", "5")
        await reviews.close()
        return counts, afterwards

    assert asyncio.run(scenario()) == ([4, 4, 2, 0, 4], 4)


def test_a_browser_with_too_many_requests_waiting_is_refused_alone():
    async def scenario():
        end = asyncio.Event()

        async def app(scope, receive, send):
            if scope["path"] == "/api/slow":
                await end.wait()
            await Response()(scope, receive, send)

        transport = httpx.ASGITransport(SecurityMiddleware(app))
        async with httpx.AsyncClient(transport=transport, base_url="http://test") as http:

            async def status(path, cookie):
                headers = {"Cookie": f"eastwind_player={cookie}"}
                return (await http.get(path, headers=headers)).status_code

            slow = [
                asyncio.create_task(status("/api/slow", 1)) for _ in range(REQUESTS_A_BROWSER + 1)
            ]
            refused, other = await slow.pop(), await status("/api/quick", 2)
            end.set()
            return refused, other, set(await asyncio.gather(*slow)), await status("/api/quick", 1)

    assert asyncio.run(scenario()) == (429, 200, {200}, 200)


def test_background_work_is_in_nobody_elses_way():
    async def scenario(pool):
        long = asyncio.create_task(pool.run(partial(time.sleep, 600), background=True))
        await asyncio.sleep(0)
        assert await pool.run(os.getpid) != os.getpid()
        with pytest.raises(OverLimit, match=r"^This server is full"):
            await pool.run(partial(OverLimit.check, True, "full"))
        assert not long.done()

    with closing(WorkerPool(seconds=60, size=1)) as pool:
        asyncio.run(scenario(pool))
