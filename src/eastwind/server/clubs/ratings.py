"""A club's ratings and a member's figures. They are worked out afresh from every game."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

from pydantic_core import to_json
from sqlalchemy import Connection

from eastwind.competition.ratings import SETTLED_AFTER, Places, head_to_head, rating_histories
from eastwind.rules import ruleset
from eastwind.server.clubs.games import games_in, games_json
from eastwind.server.clubs.schemas import (
    MemberRecord,
    MemberView,
    Opponent,
    RatingLine,
    RatingPoint,
    RatingTable,
)
from eastwind.server.clubs.store import competitions_of, names_of, shown_name
from eastwind.server.db.schema.clubs import games

POINTS_DRAWN = 200


@dataclass(frozen=True, slots=True)
class Archive:
    """What a worker is handed."""

    names: dict[str, str]
    games: dict[str, tuple[str, ...]]
    """By variant, from `games_json`."""


@dataclass(frozen=True, slots=True)
class _Rated:
    games: list[tuple[float, Places]]
    histories: dict[str, list[float]]


def archive_of(db: Connection, club_id: str) -> Archive:
    by_variant = defaultdict(list)
    for each in competitions_of(db, club_id):
        by_variant[ruleset(each.preset).variant.name].append(each.id)
    texts = {
        variant: tuple(games_json(db, games.c.competition_id.in_(ids)))
        for variant, ids in by_variant.items()
    }
    return Archive(names_of(db, club_id), texts)


@lru_cache(maxsize=8)
def _rated(texts: tuple[str, ...]) -> _Rated:
    """The games are their own key, so nothing has to tell this cache of a correction."""
    played: list[tuple[float, Places]] = [
        (game.played, [(seat.member, seat.place) for seat in game.seats if seat.member])
        for game in games_in(texts)
    ]
    return _Rated(played, rating_histories(places for _, places in played))


def ratings_json(archive: Archive) -> bytes:
    tables = []
    for variant, texts in archive.games.items():
        histories = _rated(texts).histories
        best_first = sorted(histories, key=lambda member: -histories[member][-1])
        if lines := [_line(archive, member, histories[member]) for member in best_first]:
            tables.append(RatingTable(game=ruleset(variant).title, lines=lines))
    return to_json(tables)


def member_json(archive: Archive, club: str, member_id: str) -> bytes:
    played = (name for name, texts in archive.games.items() if member_id in _rated(texts).histories)
    records = [_record(archive, variant, member_id) for variant in played]
    return to_json(
        MemberView(name=shown_name(archive.names[member_id]), club=club, records=records)
    )


def _line(archive: Archive, member_id: str, history: list[float]) -> RatingLine:
    return RatingLine(
        member_id=member_id,
        name=shown_name(archive.names[member_id]),
        rating=round(history[-1]),
        games=len(history),
        provisional=len(history) < SETTLED_AFTER,
    )


def _record(archive: Archive, variant: str, member_id: str) -> MemberRecord:
    rated, rules = _rated(archive.games[variant]), ruleset(variant)
    own = [(when, places) for when, places in rated.games if member_id in dict(places)]
    finishes = [dict(places)[member_id] for _, places in own]
    history = rated.histories[member_id]
    return MemberRecord(
        game=rules.title,
        rating=_line(archive, member_id, history),
        finishes=[finishes.count(seat + 1) for seat in rules.variant.layout.seats],
        average_place=sum(finishes) / len(finishes),
        history=[
            RatingPoint(played=when, rating=round(rating))
            for (when, _), rating in zip(own[-POINTS_DRAWN:], history[-POINTS_DRAWN:], strict=True)
        ],
        opponents=[
            Opponent(
                member_id=each.opponent,
                name=shown_name(archive.names[each.opponent]),
                games=each.games,
                above=each.above,
                level=each.level,
                below=each.below,
            )
            for each in head_to_head(member_id, (places for _, places in own))
        ],
    )
