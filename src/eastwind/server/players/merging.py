"""Makes two players one."""

import time
from collections.abc import Iterator
from functools import partial

from sqlalchemy import ColumnElement, Connection, Table, delete, exists, insert, select, update

from eastwind.server.clubs import personal as clubs
from eastwind.server.db.batches import Task, chunks, deleting, updating
from eastwind.server.db.schema.games import chat, puzzles, scoresheets, seats, tables
from eastwind.server.db.schema.players import (
    device_links,
    devices,
    former_players,
    players,
    preferences,
)
from eastwind.server.db.schema.results import results
from eastwind.server.players.games import joined_by, noting, table_ids
from eastwind.server.players.schemas import MOST_PREFERENCES
from eastwind.server.players.store import ProfileError, count
from eastwind.server.tables.former_players import without_former
from eastwind.server.tables.rows import read_tables, update_room

FORMER_SECONDS = 24 * 60 * 60
ROWS_AT_ONCE, ROOMS_AT_ONCE, SHEETS_AT_ONCE = 200, 5, 5

_RECOVERY = players.c.recovery, players.c.recovery_made


def merging(db: Connection, old: str, new: str) -> Iterator[Task]:
    """Moves the bulk of what `old` has, ahead of `merge`."""
    _refuse_shared_table(db, old, new)
    for ids in chunks(table_ids(db, noting(old)), ROOMS_AT_ONCE):
        yield partial(_pass_on_rooms, which=tables.c.id.in_(ids), old=old, new=new)
    theirs = seats.alias()
    # Adding nothing keeps SQLite from going through all of the new player's seats each time.
    is_shared = exists().where(theirs.c.table_id == seats.c.table_id, theirs.c.player + "" == new)
    yield updating(seats, (seats.c.player == old) & ~is_shared, ROWS_AT_ONCE, player=new)
    for own, most in (chat, ROWS_AT_ONCE), (results, ROWS_AT_ONCE), (scoresheets, SHEETS_AT_ONCE):
        yield updating(own, own.c.player == old, most, player=new)
    twice = _both_have(puzzles, new)
    yield deleting(puzzles, (puzzles.c.player == old) & twice, ROWS_AT_ONCE)
    yield updating(puzzles, (puzzles.c.player == old) & ~twice, ROWS_AT_ONCE, player=new)
    yield from clubs.merging(db, old, new)


def merge(db: Connection, old: str, new: str) -> None:
    """All that `old` has passes to `new`, who keeps their own where both have the same thing."""
    table_ids(db, joined_by(old), lock=True)
    _refuse_shared_table(db, old, new)
    _pass_on_rooms(db, tables.c.host == old, old, new)
    for own in puzzles, preferences:
        db.execute(delete(own).where(own.c.player == old, _both_have(own, new)))
    _drop_excess_preferences(db, old, new)
    for own in seats, chat, results, scoresheets, puzzles, preferences:
        db.execute(update(own).where(own.c.player == old).values(player=new))
    clubs.merge(db, old, new)
    db.execute(update(devices).where(devices.c.player == old).values(player=new, moved=time.time()))
    code = db.execute(select(*_RECOVERY).where(players.c.player == old)).one()._asdict()
    retire(db, old, new)
    has_none = players.c.player == new, players.c.recovery.is_(None)
    db.execute(update(players).where(*has_none).values(code))


def retire(db: Connection, old: str, new: str | None) -> None:
    """Their link and their recovery code go, and a live table learns who has taken their place."""
    now = time.time()
    for own in players, device_links:
        db.execute(delete(own).where(own.c.player == old))
    db.execute(delete(former_players).where(former_players.c.since < now - FORMER_SECONDS))
    db.execute(update(former_players).where(former_players.c.player == old).values(player=new))
    db.execute(insert(former_players).values(id=old, player=new, since=now))


def _pass_on_rooms(db: Connection, which: ColumnElement[bool], old: str, new: str) -> None:
    for table in read_tables(db, which, most=len(table_ids(db, which, lock=True))):
        update_room(db, without_former(table, old, new))


def _both_have(own: Table, new: str) -> ColumnElement[bool]:
    theirs = own.alias()
    same = (theirs.c[key.name] == key for key in own.primary_key if key.name != "player")
    return exists().where(theirs.c.player == new, *same)


def _drop_excess_preferences(db: Connection, old: str, new: str) -> None:
    """A profile with more than its limit could change none of them."""
    own = preferences.c.player == old
    room = max(0, MOST_PREFERENCES - count(db, preferences, preferences.c.player == new))
    names = db.scalars(select(preferences.c.name).where(own).order_by(preferences.c.name)).all()
    db.execute(delete(preferences).where(own, preferences.c.name.in_(names[room:])))


def _refuse_shared_table(db: Connection, *both: str) -> None:
    """One player cannot play two seats."""
    seated = (
        tables.c.id.in_(select(seats.c.table_id).where(seats.c.player == it, ~seats.c.has_left))
        for it in both
    )
    if count(db, tables, ~tables.c.finished, ~tables.c.closed, *seated):
        raise ProfileError("same_table")
