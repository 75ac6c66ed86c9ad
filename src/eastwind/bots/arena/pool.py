"""Plays a match on this machine's cores."""

import os
import signal
import sys
from collections.abc import Generator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import active_children, get_context

from eastwind.bots.arena.game import Match, Played, play_and_record
from eastwind.bots.arena.schedule import play_in_order


def play_here(match: Match, jobs: int) -> Generator[Played, None, None]:
    _end_cleanly()
    if jobs == 1:
        yield from map(partial(play_and_record, match), range(match.games))
        return
    with ProcessPoolExecutor(jobs, get_context("spawn"), _end_cleanly) as pool:
        try:
            yield from play_in_order(pool, partial(_play_in_worker, match), match.games, jobs)
        except BaseException:
            for worker in active_children():
                worker.terminate()
            raise


def _play_in_worker(match: Match, number: int) -> Played:
    try:
        return play_and_record(match, number)
    except (SystemExit, KeyboardInterrupt):
        os._exit(1)  # The pool would hand this worker its next game.


def _end_cleanly() -> None:
    """On SIGTERM too, a game in play stops its outside bots."""

    def end(number: int, _: object) -> None:
        signal.signal(number, signal.SIG_IGN)  # A second one must not cut that short.
        sys.exit(128 + number)

    signal.signal(signal.SIGTERM, end)
