"""Computer players and the coach think in other processes, so that they never hold up a table."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from typing import TypeVar

from eastwind.bots.level import Level
from eastwind.bots.levels import LEVELS
from eastwind.bots.plain import plain_move
from eastwind.game.action import Action
from eastwind.game.view import View

log = logging.getLogger(__name__)

MOST_WORKERS = 4

T = TypeVar("T")


class BotPool:
    def __init__(self) -> None:
        self._workers = _start_workers()

    def close(self) -> None:
        self._workers.shutdown(cancel_futures=True)

    async def choose(self, view: View, level: Level) -> Action:
        """A computer player's move. If it fails, the game goes on with a plain one."""
        try:
            return await self.run(partial(LEVELS[level], view))
        except Exception:
            log.exception("A computer player failed")
            return plain_move(view)

    async def run(self, work: Callable[[], T]) -> T:
        workers = self._workers
        try:
            return await asyncio.get_running_loop().run_in_executor(workers, work)
        except BrokenExecutor:
            if workers is self._workers:
                self._workers = _start_workers()
            raise


def _start_workers() -> ProcessPoolExecutor:
    # A forked worker would inherit the listening socket and keep the port after a crash.
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(min(MOST_WORKERS, os.cpu_count() or 1), context, _prepare_worker)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle.
    threading.Thread(target=_exit_with_server, daemon=True).start()


def _exit_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
