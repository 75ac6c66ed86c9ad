"""`eastwind arena`."""

from __future__ import annotations

import json
import os
import signal
import sys
from collections.abc import Iterator
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from rich.console import Console
from rich.table import Column, Table
from typer import Argument, Option

from eastwind.cli.shared_options import AsJson, Changes, Rules, chosen_rules
from eastwind.game.match import SEATS
from eastwind.words import EastwindError, say

if TYPE_CHECKING:
    from eastwind.bots.arena.game import Match, Showing
    from eastwind.bots.arena.results import Result

MOST_GAMES = 1_000_000


def arena(
    bots: Annotated[
        list[str],
        Argument(
            metavar="BOT BOT BOT BOT",
            help="easy, medium, hard, random, module:Class or mjai:COMMAND.",
        ),
    ],
    rules: Rules = None,
    changes: Changes = None,
    games: Annotated[int, Option(min=1, max=MOST_GAMES, help="Best a multiple of four.")] = 100,
    seed: int = 0,
    jobs: Annotated[
        int | None, Option(min=1, max=1024, help="Processes. Default: one a core.")
    ] = None,
    timeout: Annotated[
        float, Option(min=0.1, max=3600, help="Seconds for an outside bot's answer.")
    ] = 10,
    records: Annotated[Path | None, Option(metavar="FOLDER", help="Save each game here.")] = None,
    as_json: AsJson = False,
) -> None:
    """A match between four bots. Each set of walls is played four times, with the seats rotated."""
    from rich.progress import track

    from eastwind.bots.arena.entrants import check_name
    from eastwind.bots.arena.game import Match
    from eastwind.bots.arena.results import result_of

    if len(bots) != len(SEATS):
        raise EastwindError(say("arena.needs_four", count=len(bots)))
    match = Match(tuple(bots), chosen_rules(rules, changes), games, seed, timeout, records)
    for bot in dict.fromkeys(bots):
        check_name(bot, match.rules)
    if records:
        _make_folder(records)
        for path in map(match.record_of, range(games)):
            if path and path.exists():
                raise EastwindError(say("arena.record_exists", path=path))
    progress = Console(stderr=True)
    playing = _play(match, min(games, jobs or os.cpu_count() or 1))
    played = list(
        track(
            playing,
            say("arena.playing"),
            games,
            console=progress,
            transient=True,
            disable=not progress.is_terminal,
        )
    )
    results = [result_of(bot, [game[n] for game in played]) for n, bot in enumerate(bots)]
    for result in results:
        if result.faults:
            print(
                say("arena.faulted", bot=result.bot, count=result.faults, why=result.first_fault),
                file=sys.stderr,
            )
    if as_json:
        players = list(map(asdict, results))
        print(
            json.dumps(
                {"rules": match.rules.name, "games": games, "seed": seed, "players": players}
            )
        )
    else:
        Console(markup=False, highlight=False).print(_table(results))


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise EastwindError(say("error.cannot_write", path=folder, cause=error.strerror)) from None


def _play(match: Match, jobs: int) -> Iterator[list[Showing]]:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import active_children, get_context

    from eastwind.bots.arena.game import play

    _end_cleanly()
    if jobs == 1:
        yield from map(partial(play, match), range(match.games))
        return
    with ProcessPoolExecutor(jobs, get_context("spawn"), _end_cleanly) as pool:
        try:
            yield from pool.map(partial(_play_in_worker, match), range(match.games))
        except BaseException:
            for worker in active_children():
                worker.terminate()
            raise


def _play_in_worker(match: Match, number: int) -> list[Showing]:
    from eastwind.bots.arena.game import play

    try:
        return play(match, number)
    except (SystemExit, KeyboardInterrupt):
        os._exit(1)  # The pool would hand this worker its next game.


def _end_cleanly() -> None:
    """On SIGTERM too, a game in play stops its outside bots."""

    def end(number: int, _: object) -> None:
        signal.signal(number, signal.SIG_IGN)  # A second one must not cut that short.
        sys.exit(128 + number)

    signal.signal(signal.SIGTERM, end)


def _table(results: list[Result]) -> Table:
    figures = [
        Column(say(f"arena.{key}"), justify="right")
        for key in ("place", "wins", "deals_in", "speed")
    ]
    table = Table(say("arena.bot"), *figures, box=None, pad_edge=False)
    for result in results:
        error = "" if result.stderr is None else f" +/- {result.stderr:.3f}"
        rates = (f"{rate:.1%}" for rate in (result.win_rate, result.deal_in_rate))
        table.add_row(
            result.bot, f"{result.mean_place:.3f}{error}", *rates, f"{result.ms_per_decision:.1f}"
        )
    return table
