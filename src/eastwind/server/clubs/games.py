"""Reads and writes the games of a club's competitions.

A kept or online game's figures are read from `results`, so a correction there is seen at once.
"""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Literal

from sqlalchemy import (
    ColumnElement,
    Connection,
    FromClause,
    Text,
    cast,
    func,
    literal,
    or_,
    select,
)

from eastwind.competition.results import Seat
from eastwind.game.match import Placing
from eastwind.i18n import number_word
from eastwind.server.clubs.log import Log
from eastwind.server.clubs.store import Competition, refuse
from eastwind.server.db.schema.clubs import competitions, game_seats, games, members
from eastwind.server.db.schema.results import results

Source = Literal["scores", "kept", "online"]
Condition = ColumnElement[bool]


@dataclass(frozen=True, slots=True)
class Game:
    played: float
    id: str
    number: int
    """Which of its scoresheet's games it is."""
    competition_id: str
    source: Source
    source_id: str | None
    sticks: int
    seats: tuple[Seat, ...]
    """East first."""


def seats_json(db: Connection, *wanted: Condition) -> list[str]:
    """Every `Seat` of the wanted games, for `rows_in`."""
    return _as_json(db, wanted, _seat_columns)


def games_json(db: Connection, *wanted: Condition) -> list[str]:
    """For `games_in`."""

    def columns(figures: FromClause) -> list[ColumnElement[Any]]:
        is_own = figures is game_seats
        when = games.c.played if is_own else results.c.ended
        number = literal(0) if is_own else results.c.number
        about = games.c.competition_id, games.c.source, games.c.source_id, games.c.sticks
        return [when, games.c.id, number, *about, figures.c.seat, *_seat_columns(figures)]

    return _as_json(db, wanted, columns)


def _seat_columns(figures: FromClause) -> list[ColumnElement[Any]]:
    return [game_seats.c.member_id, figures.c.place, figures.c.score, figures.c.result]


def _as_json(
    db: Connection,
    wanted: Sequence[Condition],
    columns: Callable[[FromClause], list[ColumnElement[Any]]],
) -> list[str]:
    """The database writes the text, since fetching rows would take the interpreter from tables."""
    if db.dialect.name == "postgresql":
        rows, row = func.json_agg, func.json_build_array
    else:
        rows, row = func.json_group_array, func.json_array
    seated = games.join(game_seats)
    same = (results.c.game_id == games.c.source_id) & (results.c.person == game_seats.c.seat)
    in_time = or_(competitions.c.closed.is_(None), results.c.ended <= competitions.c.closed)
    sources = (
        (game_seats, seated, games.c.source == "scores"),
        (results, seated.join(results, same).join(competitions), in_time),
    )
    return [
        db.scalar(
            select(cast(rows(row(*columns(figures))), Text)).select_from(joined).where(own, *wanted)
        )
        or "[]"
        for figures, joined, own in sources
    ]


def rows_in(texts: Sequence[str]) -> list[Any]:
    return [row for text in texts for row in json.loads(text)]


def games_in(texts: Sequence[str]) -> list[Game]:
    """The oldest first."""
    rows = sorted(rows_in(texts), key=lambda row: (*row[:3], row[7]))
    return [
        Game(*about, tuple(Seat(*row[8:]) for row in seats))  # type: ignore[call-arg]
        for about, seats in groupby(rows, key=lambda row: row[:7])
    ]


def put_game(
    log: Log,
    competition: Competition,
    game_id: str,
    member_ids: Sequence[str | None],
    placings: Sequence[Placing],
    played: float | None = None,
    sticks: int = 0,
) -> None:
    """Adds a game of final scores, or corrects the one with this id. None is a substitute."""
    check_players(log, competition, member_ids)
    seats = {
        each.seat: {
            "member_id": member_ids[each.seat],
            "place": each.place,
            "score": each.score,
            "result": each.result,
        }
        for each in placings
    }
    if log.db.scalar(select(games.c.id).where(games.c.id == game_id)):
        log.update(games, {"id": game_id}, sticks=sticks, **({"played": played} if played else {}))
        for seat, figures in seats.items():
            log.update(game_seats, {"game_id": game_id, "seat": seat}, **figures)
    else:
        _add(log, competition, id=game_id, played=played or log.now, sticks=sticks)
        log.insert(game_seats, *({"game_id": game_id, "seat": n} | seats[n] for n in seats))


def link_game(
    log: Log,
    competition: Competition,
    game_id: str,
    member_ids: Sequence[str | None],
    source: Source,
    source_id: str,
    played: float,
) -> None:
    """Counts a table's game, or all of a scoresheet's. Members come in the order of its names."""
    check_players(log, competition, member_ids)
    _add(log, competition, id=game_id, played=played, source=source, source_id=source_id)
    seats = ({"seat": seat, "member_id": each} for seat, each in enumerate(member_ids))
    log.insert(game_seats, *({"game_id": game_id} | seat for seat in seats))


def delete_game(log: Log, game_id: str) -> None:
    log.delete(game_seats, game_id=game_id)
    log.delete(games, id=game_id)


def check_players(log: Log, competition: Competition, member_ids: Sequence[str | None]) -> None:
    players, named = competition.rules.variant.layout.players, list(filter(None, member_ids))
    if len(member_ids) != players:
        refuse("players", players=number_word(players))
    if len(set(named)) < len(named):
        refuse("member_twice")
    here = select(func.count()).where(members.c.club_id == log.club_id, members.c.id.in_(named))
    if log.db.scalar(here) != len(named):
        refuse("not_a_member")


def _add(log: Log, competition: Competition, **values: object) -> None:
    usual = {"club_id": log.club_id, "competition_id": competition.id, "sticks": 0}
    log.insert(games, usual | {"source": "scores"} | values)
