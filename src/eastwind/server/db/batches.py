"""Does a long change in many short transactions, since moves wait for each of them."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from sqlalchemy import ColumnElement, Connection, Table, delete, literal_column, select, update

from eastwind.server.db.database import Database

BATCH_SECONDS = 0.008

T = TypeVar("T")
Task = Callable[[Connection], bool | None]
"""A millisecond or so of a change. It is run again for as long as it returns true."""


async def run_in_batches(
    database: Database,
    tasks: Iterable[Task],
    is_wanted: Callable[[Connection], bool] = lambda _: True,
) -> None:
    """Each transaction first asks whether the rest `is_wanted`. A failure leaves what was done."""
    waiting = deque(tasks)

    def batch(db: Connection) -> None:
        deadline = time.perf_counter() + BATCH_SECONDS
        if not is_wanted(db):
            waiting.clear()
        while waiting:
            if not waiting[0](db):
                waiting.popleft()
            if time.perf_counter() > deadline:
                break

    while waiting:
        await database.run(batch)


def run_at_once(db: Connection, tasks: Iterable[Task]) -> None:
    """For the little that has come since the batches were planned."""
    for task in list(tasks):
        while task(db):
            pass


def deleting(table: Table, wanted: ColumnElement[bool], most: int) -> Task:
    """Deletes `most` rows at a time."""
    return lambda db: delete_some(db, table, wanted, most) > 0


def delete_some(db: Connection, table: Table, wanted: ColumnElement[bool], most: int) -> int:
    """Returns how many."""
    return db.execute(delete(table).where(_some(db, table, wanted, most))).rowcount


def updating(table: Table, wanted: ColumnElement[bool], most: int, **values: object) -> Task:
    """Updates `most` rows at a time. The `values` must make a row no longer `wanted`."""
    change = update(table).values(values)
    return lambda db: db.execute(change.where(_some(db, table, wanted, most))).rowcount > 0


def chunks(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def _some(
    db: Connection, table: Table, wanted: ColumnElement[bool], most: int
) -> ColumnElement[bool]:
    """Neither database takes a LIMIT on a write, but each has a column for a row's place."""
    place: ColumnElement[int] = literal_column("rowid" if db.dialect.name == "sqlite" else "ctid")
    return place.in_(select(place).select_from(table).where(wanted).limit(most).correlate(None))
