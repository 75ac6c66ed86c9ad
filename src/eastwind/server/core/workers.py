"""The hard player and the coach think in other processes, so that they never hold up a table."""

import asyncio
import logging
import multiprocessing
import os
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache, partial
from typing import Any, TypeVar

from pebble import ProcessExpired, ProcessPool

from eastwind.bots.garbage import collect_seldom
from eastwind.bots.level import Level
from eastwind.bots.levels import LEVELS
from eastwind.bots.plain import plain_move
from eastwind.game.action import Action
from eastwind.game.view import SeatView
from eastwind.i18n.jobs import in_callers_locale
from eastwind.server.core import metrics
from eastwind.server.core.fair_queue import FairQueue

log = logging.getLogger(__name__)

MOST_WORKERS = 4
THREADS = 2
START_SECONDS = 60
"""For a worker to take up a job. Pebble's own time limit runs only from then."""
QUICK_LEVELS = "easy", "medium"
"""They search nothing, and choose in less time than it takes to hand the choice to a process."""

T = TypeVar("T")


class Worker:
    """One process, in a pool of its own because Pebble starts all of a pool's at once."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._pool: ProcessPool | None = None
        self._job: asyncio.Future[Any] | None = None

    async def run(self, work: Callable[[], T], seconds: float) -> T:
        """Work has no effect but its result, so it is begun again if its process is killed."""
        try:
            return await self._attempt(work, seconds)
        except (ProcessExpired, BrokenProcessPool):
            log.warning("A worker process has died")
            await asyncio.to_thread(self.close)
            return await self._attempt(work, seconds)

    async def _attempt(self, work: Callable[[], T], seconds: float) -> T:
        # Pebble replaces a process that dies or sticks at work, but not one that dies while idle.
        if self._pool and not self._pool.active:
            await asyncio.to_thread(self.close)
        if self._pool is None:
            # A forked worker would inherit the listening socket, and keep it after a crash.
            spawn = multiprocessing.get_context("spawn")
            self._pool = ProcessPool(1, initializer=_prepare, context=spawn)
        work = partial(_at_low_priority, self._niceness, work)
        job: asyncio.Future[T] = asyncio.wrap_future(self._pool.schedule(work, timeout=seconds))
        self._job = job
        try:
            return await asyncio.wait_for(job, START_SECONDS + seconds)
        except TimeoutError:
            if job.cancelled():  # It was never taken up.
                await asyncio.to_thread(self.close)
            raise
        finally:
            self._job = None

    def retire(self) -> None:
        if self._job:
            self._job.cancel()
        self.close()

    def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            pool.stop()
            pool.join()


class WorkerPool:
    def __init__(self, seconds: float = 10, size: int | None = None, niceness: int = 5) -> None:
        """Work gets `seconds` to wait for a worker, and as many again to be done."""
        self._seconds = seconds
        size = size or min(MOST_WORKERS, os.cpu_count() or 1) + 1  # An address gets all but one.
        self._queue = FairQueue(Worker(niceness) for _ in range(size))
        self._background = FairQueue(Worker(niceness + 5) for _ in range(size))
        self._threads = FairQueue(range(THREADS))

    def close(self) -> None:
        for worker in (*self._queue.workers, *self._background.workers):
            worker.retire()

    async def choose(self, view: SeatView, level: Level) -> Action:
        """A computer player's move. If it fails or sticks, the game goes on with a plain one."""
        think = partial(LEVELS[level], view)
        try:
            action = think() if level in QUICK_LEVELS else await self.run(think)
        except Exception:
            log.exception("A computer player failed")
        else:
            if action in view.legal_actions:
                return action
            # The move itself would put a tile in the log.
            log.error("A computer player (%s) chose an illegal move", level)
        metrics.BOT_FAILURES.inc()
        return plain_move(view)

    async def run(self, work: Callable[[], T], *, background: bool = False) -> T:
        """It runs in the caller's locale. Raises `TimeoutError` if it waits or works too long.

        `background` work has processes of its own, which give way to the others.
        """
        queue = self._background if background else self._queue
        work, seconds = in_callers_locale(work), self._seconds
        # To cancel a job Pebble ends its process, which costs more than letting the job finish.
        return await queue.run(lambda worker: worker.run(work, seconds), seconds)

    async def run_in_thread(self, work: Callable[[], T]) -> T:
        """For brief work on input of a fixed size, which need not wait for a process to start."""
        return await self._threads.run(lambda _: asyncio.to_thread(work), self._seconds)


def _prepare() -> None:
    collect_seldom()
    threading.Thread(target=_exit_with_server, daemon=True).start()


def _at_low_priority(niceness: int, work: Callable[[], T]) -> T:
    """Reading a job imports its modules, which at low priority would outlast its time limit.

    On Linux each thread has its own priority, so only the work gives way.
    """
    return _low_priority_thread(niceness).submit(work).result()


@cache
def _low_priority_thread(niceness: int) -> ThreadPoolExecutor:
    give_way = partial(os.nice, niceness) if hasattr(os, "nice") else None
    return ThreadPoolExecutor(1, initializer=give_way)


def _exit_with_server() -> None:
    """A server that is killed outright cannot stop a busy worker."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
