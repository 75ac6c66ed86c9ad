"""Shares the event loop, so that a burst from one visitor does not stand in front of the rest."""

import asyncio
from weakref import WeakValueDictionary

from eastwind.server.core.visitors import Visitor

AT_ONCE_AN_ADDRESS = 2

_GATES = WeakValueDictionary[Visitor | str, asyncio.Semaphore]()


async def take_turn(visitor: Visitor) -> None:
    """Before a request or a message. In one pass of the loop a browser starts only one."""
    browser = _gate(visitor, 1)
    await browser.acquire()
    try:
        if address := gate_of(visitor):
            await pass_through(address)
    finally:
        asyncio.get_running_loop().call_soon(browser.release)


def gate_of(visitor: Visitor | None) -> asyncio.Semaphore | None:
    """That of its address, if it has one."""
    return _gate(visitor.address, AT_ONCE_AN_ADDRESS) if visitor and visitor.address else None


async def pass_through(gate: asyncio.Semaphore) -> None:
    await gate.acquire()
    asyncio.get_running_loop().call_soon(gate.release)


def _gate(key: Visitor | str, at_once: int) -> asyncio.Semaphore:
    return _GATES.get(key) or _GATES.setdefault(key, asyncio.Semaphore(at_once))
