"""Deletes a club. It is hidden at once, and then its rows go a few at a time."""

import logging
from collections.abc import Iterator

from sqlalchemy import ColumnElement, Connection, Table, select, update

from eastwind.server.clubs.log import Author, Log, change
from eastwind.server.db.batches import Task, chunks, deleting, run_in_batches
from eastwind.server.db.database import Database
from eastwind.server.db.engine import StorageTrouble
from eastwind.server.db.schema.base import metadata
from eastwind.server.db.schema.clubs import changes, clubs

logger = logging.getLogger(__name__)

ROWS_AT_ONCE = 100
LINES_AT_ONCE = 5
"""Of the log, in which one line may hold a whole seating."""


async def delete_club(database: Database, author: Author) -> None:
    own = clubs.c.id == author.club_id

    def hide(log: Log) -> None:
        log.db.execute(update(clubs).where(own).values(deleted=True))

    await change(database, author, hide)
    await purge(database, own)


async def purge(database: Database, which: ColumnElement[bool] = clubs.c.deleted) -> None:
    """What this leaves undone is done when a server next starts."""
    try:
        tasks = await database.read(lambda db: list(_with_dependants(db, clubs, which)))
        await run_in_batches(database, tasks)
    except StorageTrouble as error:
        logger.warning("A deleted club's rows have to wait: %s", error)


def _with_dependants(db: Connection, table: Table, wanted: ColumnElement[bool]) -> Iterator[Task]:
    links = [
        link.parent
        for other in reversed(metadata.sorted_tables)
        for link in other.foreign_keys
        if link.column.table is table
    ]
    if not links:
        yield deleting(table, wanted, LINES_AT_ONCE if table is changes else ROWS_AT_ONCE)
        return
    for ids in chunks(db.scalars(select(table.c.id).where(wanted)).all(), ROWS_AT_ONCE):
        for link in links:
            yield from _with_dependants(db, link.table, link.in_(ids))
        yield deleting(table, table.c.id.in_(ids), ROWS_AT_ONCE)
