"""Deletes a player. What was theirs alone goes, and in what they shared they become anonymous."""

from collections.abc import Iterator
from functools import partial

from sqlalchemy import ColumnElement, Connection, delete, select, update

from eastwind.server.clubs import personal as clubs
from eastwind.server.db.batches import Task, delete_some, deleting, run_at_once, run_in_batches
from eastwind.server.db.database import Database
from eastwind.server.db.schema.games import (
    analyses,
    chat,
    events,
    puzzles,
    scoresheets,
    seats,
    tables,
)
from eastwind.server.db.schema.players import devices, preferences
from eastwind.server.db.schema.results import results
from eastwind.server.players.games import joined_by, noting, table_ids
from eastwind.server.players.merging import retire
from eastwind.server.players.store import lock, make_stranger
from eastwind.server.tables.anonymous import ANONYMOUS
from eastwind.server.tables.former_players import without_former
from eastwind.server.tables.registry import TableRegistry
from eastwind.server.tables.rows import read_tables, update_table
from eastwind.server.tables.stored_table import StoredTable

ROWS_AT_ONCE = 500
ANALYSES_AT_ONCE = 10


async def delete_player(db: Database, registry: TableRegistry, device: str, player: str) -> None:
    """If it is cut short, the profile is still there with what is left, to be deleted again."""
    in_play = joined_by(player) & tables.c.room.is_not(None) & ~tables.c.finished & ~tables.c.closed
    for table_id in await db.read(lambda it: table_ids(it, in_play)):
        await registry.leave(table_id, player)

    def plan(it: Connection) -> list[Task]:
        where = joined_by(player) | noting(player)
        return [*_leaving(it, player, where), *clubs.forgetting(it, player)]

    await run_in_batches(db, await db.read(plan))
    await db.run(lambda it: forget(it, device))


def forget(db: Connection, device: str) -> None:
    """The profile itself, with whatever it still has."""
    player = lock(db, device)
    run_at_once(db, _leaving(db, player, joined_by(player)))
    db.execute(delete(preferences).where(preferences.c.player == player))
    clubs.forget(db, player)
    for each in {device, *db.scalars(select(devices.c.id).where(devices.c.player == player))}:
        make_stranger(db, each)
    retire(db, player, None)


def _leaving(db: Connection, player: str, where: ColumnElement[bool]) -> Iterator[Task]:
    for table_id in table_ids(db, where):
        yield partial(_leave_table, player=player, table_id=table_id)
    for sheet_id in db.scalars(select(scoresheets.c.id).where(scoresheets.c.player == player)):
        yield partial(_leave_scoresheet, player=player, sheet_id=sheet_id)
    yield deleting(puzzles, puzzles.c.player == player, ROWS_AT_ONCE)


def _leave_table(db: Connection, player: str, table_id: str) -> bool:
    """Says whether more of it is left to delete."""
    table_ids(db, tables.c.id == table_id, lock=True)
    for table in read_tables(db, tables.c.id == table_id, most=1):
        if not (_is_shared(table, player) or clubs.games_in_use(db, [table_id])):
            return _delete_table(db, table_id)
        _anonymise(db, table, player)
    return False


def _is_shared(table: StoredTable, player: str) -> bool:
    return bool({table.host, *(each.player for each in table.occupants)} - {player, None})


def _anonymise(db: Connection, table: StoredTable, player: str) -> None:
    after = without_former(table, player, None)
    update_table(db, after)
    seat = next((n for n, each in enumerate(table.occupants) if each.player == player), None)
    name = after.occupants[seat].name if table.started and seat is not None else ANONYMOUS
    said = chat.c.table_id == table.id, chat.c.player == player
    db.execute(update(chat).where(*said).values(name=name, player=None))
    # It has the record's header, with the names. It is made again when it is wanted.
    db.execute(
        delete(analyses).where(analyses.c.game_id == table.id, analyses.c.name == "contents")
    )


def _delete_table(db: Connection, table_id: str) -> bool:
    """A long game takes several transactions, and between them it is closed to everybody."""
    own = tables.c.id == table_id
    db.execute(delete(results).where(results.c.game_id == table_id))
    for column, most in (
        (puzzles.c.game_id, ROWS_AT_ONCE),
        (analyses.c.game_id, ANALYSES_AT_ONCE),
        (events.c.table_id, 2 * ROWS_AT_ONCE),
    ):
        if delete_some(db, column.table, column == table_id, most) == most:
            db.execute(update(tables).where(own).values(closed=True, finished=False, listed=False))
            return True
    for rows in events, chat, seats:
        db.execute(delete(rows).where(rows.c.table_id == table_id))
    db.execute(delete(tables).where(own))
    return False


def _leave_scoresheet(db: Connection, player: str, sheet_id: str) -> None:
    """One that a club counts stays, with no owner."""
    own = scoresheets.c.id == sheet_id, scoresheets.c.player == player
    if clubs.games_in_use(db, [sheet_id]):
        db.execute(update(scoresheets).where(*own).values(player=""))
    elif db.execute(delete(scoresheets).where(*own)).rowcount:
        db.execute(delete(results).where(results.c.game_id == sheet_id))
