"""What clubs hold of a player: to hand over, to pass to another profile, and to forget."""

import json
import time
from collections.abc import Collection, Iterator
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Table, delete, func, or_, select, union, update

from eastwind.i18n import t
from eastwind.server.clubs.games import games_in, games_json
from eastwind.server.clubs.log import Step, matching
from eastwind.server.db.batches import Task, run_at_once
from eastwind.server.db.schema.clubs import (
    changes,
    clubs,
    game_seats,
    games,
    invitations,
    members,
    organisers,
)
from eastwind.server.db.schema.games import scoresheets
from eastwind.server.db.schema.results import results

TABLES = (organisers, members)
_DETAILS = ("name", "first_name", "last_name", "ema_number", "country")
SLACK_SECONDS = 60
"""Servers' clocks differ, and a commit takes time."""
MOST_WARNINGS = 20


class _Part(NamedTuple):
    """What a club has gained after some version and time. By default, that is all of it."""

    id: str
    version: int = 0
    since: float = 0


def export(db: Connection, player: str) -> dict[str, object]:
    def rows(table: Table, *columns: str) -> list[dict[str, Any]]:
        query = select(clubs.c.name.label("club"), table.c.club_id, *(table.c[c] for c in columns))
        found = db.execute(query.select_from(table.join(clubs)).where(table.c.player == player))
        return [dict(row) for row in found.mappings()]

    memberships = [row | {"games": _games(db, row["id"])} for row in rows(members, "id", *_DETAILS)]
    return {"clubs": {"organiser": rows(organisers, "name"), "member": memberships}}


def _games(db: Connection, member_id: str) -> list[dict[str, object]]:
    return [
        {"played": game.played, "place": seat.place, "score": seat.score, "result": seat.result}
        for game in games_in(games_json(db, game_seats.c.member_id == member_id))
        for seat in game.seats
    ]


def merging(db: Connection, old: str, new: str) -> Iterator[Task]:
    """In a club that has both, the new one's name is kept, and the other is free to be claimed."""
    for club in _clubs_of(db, old, or_in_log=True):
        yield from _renaming(db, _Part(club.id), old, new)
        yield partial(_merge_in, part=club, old=old, new=new)


def merge(db: Connection, old: str, new: str) -> None:
    """In any club that they have joined since `merging` was planned."""
    for club in _clubs_of(db, old):
        _merge_in(db, _Part(club.id), old, new)


def forgetting(db: Connection, player: str) -> Iterator[Task]:
    """Their games stay, under no name. A change that would bring them back loses its undo."""
    for club in _clubs_of(db, player, or_in_log=True):
        yield from _blanking(db, _Part(club.id), player)
        yield partial(_forget_in, part=club, player=player)


def forget(db: Connection, player: str) -> None:
    """In any club that they have joined since `forgetting` was planned."""
    for club in _clubs_of(db, player):
        _forget_in(db, _Part(club.id), player)


def _clubs_of(db: Connection, player: str, *, or_in_log: bool = False) -> list[_Part]:
    """The part of each that is yet to come. To look in every log is for a reader alone."""
    theirs = [select(table.c.club_id).where(table.c.player == player) for table in TABLES]
    if or_in_log:
        theirs.append(select(changes.c.club_id).where(changes.c.steps.contains(player)))
    query = select(clubs.c.id, clubs.c.version).where(clubs.c.id.in_(union(*theirs)))
    since = time.time() - SLACK_SECONDS
    return [_Part(row.id, row.version, since) for row in db.execute(query.order_by(clubs.c.id))]


def _lock(db: Connection, part: _Part) -> bool:
    """Says whether there is anything in that part."""
    own = clubs.c.id == part.id
    db.execute(update(clubs).where(own).values(version=clubs.c.version + 1))
    return bool(db.scalar(select(clubs.c.version > part.version + 1).where(own)))


def _merge_in(db: Connection, part: _Part, old: str, new: str) -> None:
    def own_id(table: Table, player: str) -> str | None:
        own = matching(table, {"club_id": part.id, "player": player})
        found: str | None = db.scalar(select(table.c.id).where(*own))
        return found

    if _lock(db, part):
        run_at_once(db, _renaming(db, part, old, new))
    if own_id(organisers, new):
        _drop_organiser(db, part.id, old)
    for table in TABLES:
        heir = None if own_id(table, new) else new
        if found := own_id(table, old):
            db.execute(update(table).where(table.c.id == found).values(player=heir))


def _forget_in(db: Connection, part: _Part, player: str) -> None:
    if _lock(db, part):
        run_at_once(db, _blanking(db, part, player))
    _drop_organiser(db, part.id, player)
    own = matching(members, {"club_id": part.id, "player": player})
    theirs = invitations.c.member_id.in_(select(members.c.id).where(*own))
    db.execute(delete(invitations).where(theirs))
    blank = dict.fromkeys(_DETAILS, "") | {"folded_name": None, "player": None, "active": False}
    db.execute(update(members).where(*own).values(blank))


def _drop_organiser(db: Connection, club_id: str, player: str) -> None:
    own = matching(organisers, {"club_id": club_id, "player": player})
    theirs = invitations.c.organiser_id.in_(select(organisers.c.id).where(*own))
    db.execute(delete(invitations).where(theirs))
    db.execute(delete(organisers).where(*own))


def _lines(db: Connection, part: _Part, wanted: ColumnElement[bool]) -> list[ColumnElement[bool]]:
    """Picks out each wanted line of the log, by its key."""
    here = changes.c.club_id == part.id
    query = select(changes.c.number).where(here, changes.c.number > part.version, wanted)
    return [here & (changes.c.number == number) for number in db.scalars(query).all()]


def _set(db: Connection, line: ColumnElement[bool], **values: object) -> None:
    db.execute(update(changes).where(line).values(values))


def _renaming(db: Connection, part: _Part, old: str, new: str) -> Iterator[Task]:
    for line in _lines(db, part, changes.c.steps.contains(old)):
        yield partial(_set, line=line, steps=func.replace(changes.c.steps, old, new))


def _blanking(db: Connection, part: _Part, player: str) -> Iterator[Task]:
    """The steps that name the player go last, since the rest is found through them."""
    mentions = _lines(db, part, changes.c.steps.contains(player))
    own = {"club_id": part.id, "player": player}
    theirs = {db.scalar(select(it.c.id).where(*matching(it, own))) for it in TABLES} - {None}
    for line in mentions:
        steps = db.scalar(select(changes.c.steps).where(line))
        for step in map(Step._make, json.loads(steps or "[]")):
            if step.table == organisers.name and player in (step.before or {}).values():
                theirs.add(step.key["id"])  # They were an organiser once.
    for each in map(str, theirs):
        filled_in = scoresheets.join(game_seats, game_seats.c.game_id == scoresheets.c.id)
        query = select(scoresheets.c.id, game_seats.c.seat).select_from(filled_in)
        wanted = game_seats.c.member_id == each, scoresheets.c.created >= part.since
        for row in db.execute(query.where(*wanted)).all():
            yield partial(_blank_scoresheet, sheet_id=row.id, seat=row.seat)
        named = or_(changes.c.author.contains(each), changes.c.sentence.contains(each))
        for line in _lines(db, part, named):
            yield partial(_blank_line, line=line, person_id=each)
        as_a_key = changes.c.steps.contains(json.dumps({"id": each}))
        mentions = _lines(db, part, as_a_key) + mentions
    for line in mentions:
        yield partial(_set, line=line, steps=None)


def _blank_scoresheet(db: Connection, sheet_id: str, seat: int) -> None:
    """One whose names a league filled in. A number reads the same in every language."""
    sheet, name = scoresheets.c.id == sheet_id, f"#{seat + 1}"
    if body := db.scalar(select(scoresheets.c.body).where(sheet).with_for_update()):
        session = json.loads(body)
        session["names"][seat] = name
        changed = {"body": json.dumps(session), "version": scoresheets.c.version + 1}
        db.execute(update(scoresheets).where(sheet).values(changed))
        own = matching(results, {"game_id": sheet_id, "person": seat})
        db.execute(update(results).where(*own).values(name=name))


def _blank_line(db: Connection, line: ColumnElement[bool], person_id: str) -> None:
    def blank(each: dict[str, Any]) -> dict[str, Any]:
        return each | {"name": ""} if each.get("id") == person_id else each

    query = select(changes.c.author, changes.c.sentence).where(line).with_for_update()
    for row in db.execute(query).all():
        author, sentence = (json.dumps(json.loads(text, object_hook=blank)) for text in row)
        _set(db, line, author=author, sentence=sentence)


def games_in_use(db: Connection, game_ids: Collection[str]) -> set[str]:
    return set(db.scalars(select(games.c.source_id).where(games.c.source_id.in_(game_ids))))


def warnings(db: Connection, player: str) -> list[str]:
    theirs = select(organisers.c.club_id).where(organisers.c.player == player).correlate(None)
    query = select(clubs.c.name).join(organisers).where(clubs.c.id.in_(theirs), ~clubs.c.deleted)
    alone = query.group_by(clubs.c.id, clubs.c.name).having(func.count() == 1)
    return [t("club.only_organiser", club=name) for name in db.scalars(alone.limit(MOST_WARNINGS))]
