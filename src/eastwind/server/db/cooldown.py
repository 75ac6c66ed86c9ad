"""Spaces out one address's long writes, since on SQLite every move waits for the write in hand."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar
from weakref import WeakValueDictionary

from sqlalchemy import Connection

from eastwind.i18n import t
from eastwind.server.core.limits import OverQuota
from eastwind.server.core.visitors import current_visitor

T = TypeVar("T")
Work = Callable[[Connection], T]

SHORT_SECONDS = 0.03
"""Of CPU time, so that a slow disk or a busy server holds nobody back."""
FACTOR = 50
"""The wait after a write is so many times what it took beyond a short one."""
LONGEST_SECONDS = 3
PATIENCE_SECONDS = 10

_LOCKS = WeakValueDictionary[str, asyncio.Lock]()


async def with_cooldown(run: Callable[[Work[T]], Awaitable[T]], work: Work[T]) -> T:
    """It is the caller's next write that waits, and not this one."""
    visitor, took = current_visitor(), 0.0
    if not (visitor and visitor.address):
        return await run(work)

    def timed(db: Connection) -> T:
        nonlocal took
        began = time.thread_time()
        try:
            return work(db)
        finally:
            took = time.thread_time() - began

    lock = _LOCKS.setdefault(visitor.address, asyncio.Lock())
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            await lock.acquire()
    except TimeoutError:
        raise OverQuota(t("hosting.limit.requests")) from None
    try:
        return await run(timed)
    finally:
        wait = min(LONGEST_SECONDS, FACTOR * max(0, took - SHORT_SECONDS))
        asyncio.get_running_loop().call_later(wait, lock.release)
