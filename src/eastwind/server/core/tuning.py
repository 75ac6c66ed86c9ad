"""Sets the process up for thousands of sockets."""

import asyncio
import gc
import sys
import time
from collections.abc import Sized
from contextlib import suppress

SWITCH_SECONDS = 0.001
COLLECT_SECONDS = 0.1
LOOK_SECONDS, LONGEST_REST_SECONDS = 60, 1800
SHARE_OF_TIME_IN_FULL_COLLECTIONS = 1 / 3000
FEW_TABLES = 100
MOST_NEW_BLOCKS = 8_000_000
"""Of Python's memory, some 700 MB. Beyond that, even a crowded server stops to collect."""
NEVER = 2**30


def allow_many_files() -> None:
    with suppress(ImportError, ValueError):
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def share_time_finely() -> None:
    """A commit takes the interpreter many times, and waits this long each time it is busy."""
    sys.setswitchinterval(SWITCH_SECONDS)


async def collect_garbage(tables: Sized) -> None:
    """Little and often.

    Python collects when allocations outrun frees. In steady play they seldom do, so it would
    gather seconds' worth of objects and then stop every table to go through them.
    """
    usual = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(20_000, 20, NEVER)
    try:
        schedule = FullCollections(time.monotonic(), sys.getallocatedblocks())
        while True:
            began = time.monotonic()
            if schedule.is_due(began, len(tables)):
                gc.collect()
                schedule.note(began, time.monotonic(), sys.getallocatedblocks())
            await asyncio.sleep(COLLECT_SECONDS)
            gc.collect(1)
    finally:  # The process may outlive the app.
        gc.set_threshold(*usual)
        gc.unfreeze()


class FullCollections:
    """One stops every table, for a millisecond each, so it waits until there are few of them.

    Little is left meanwhile: a table makes no cycles, and a closed socket leaves about 2 KB.
    """

    def __init__(self, now: float, blocks: int) -> None:
        self.note(now, now, blocks)

    def note(self, began: float, ended: float, blocks: int) -> None:
        rest = (ended - began) / SHARE_OF_TIME_IN_FULL_COLLECTIONS
        self._next_look = began + min(max(LOOK_SECONDS, rest), LONGEST_REST_SECONDS)
        self._blocks = blocks

    def is_due(self, now: float, tables: int) -> bool:
        if now < self._next_look:
            return False
        self._next_look = now + LOOK_SECONDS
        return tables <= FEW_TABLES or sys.getallocatedblocks() > self._blocks + MOST_NEW_BLOCKS
