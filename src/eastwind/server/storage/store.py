"""Reads and writes tables, off the event loop."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from typing import TypeVar

from sqlalchemy import Connection, func, insert, select, update

from eastwind.game.events import Event, GameEnded
from eastwind.records.codec import read_event, write_event
from eastwind.rules import RuleSet, ruleset
from eastwind.server.seating import Occupant
from eastwind.server.storage.database import open_database
from eastwind.server.storage.schema import events, seats, tables

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class StoredTable:
    id: str
    created: float
    rules: RuleSet
    seed: int | None
    occupants: tuple[Occupant, ...]

    def seat_of(self, player: str) -> int | None:
        seated = (n for n, occupant in enumerate(self.occupants) if occupant.player == player)
        return next(seated, None)


class Store:
    def __init__(self, address: str) -> None:
        # SQLite has one writer at a time, so one thread does all the work and none waits on a lock.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="store")
        self._engine = self._thread.submit(open_database, address).result()

    def close(self) -> None:
        self._thread.submit(self._engine.dispose)
        self._thread.shutdown()

    async def count_tables(self) -> int:
        query = select(func.count()).select_from(tables)
        return await self._transact(lambda db: db.execute(query).scalar_one())

    async def add_table(self, table: StoredTable) -> None:
        def write(db: Connection) -> None:
            row = {
                "id": table.id,
                "created": table.created,
                "preset": table.rules.name,
                "options": table.rules.options,
                "seed": None if table.seed is None else str(table.seed),
                "finished": False,
            }
            db.execute(insert(tables), row)
            for seat, occupant in enumerate(table.occupants):
                db.execute(insert(seats), {"table_id": table.id, "seat": seat, **asdict(occupant)})

        await self._transact(write)

    async def table(self, table_id: str) -> StoredTable | None:
        return await self._transact(lambda db: _read_table(db, table_id))

    async def tables_in_play(self, player: str, most: int) -> list[StoredTable]:
        """The newest first."""
        query = (
            select(tables.c.id)
            .join(seats)
            .where(seats.c.player == player, ~tables.c.finished)
            .order_by(tables.c.created.desc())
            .limit(most)
        )

        def read(db: Connection) -> list[StoredTable]:
            found = (_read_table(db, table_id) for table_id in db.scalars(query).all())
            return [table for table in found if table]

        return await self._transact(read)

    async def events(self, table_id: str) -> list[Event]:
        query = select(events.c.body).where(events.c.table_id == table_id).order_by(events.c.number)
        return await self._transact(lambda db: [read_event(body) for body in db.scalars(query)])

    async def append(self, table_id: str, first_number: int, news: Sequence[Event]) -> None:
        """When this returns, all the events are on disk. If it raises, none is."""

        def write(db: Connection) -> None:
            rows = [
                {"table_id": table_id, "number": number, "body": write_event(event)}
                for number, event in enumerate(news, first_number)
            ]
            db.execute(insert(events), rows)
            if isinstance(news[-1], GameEnded):
                db.execute(update(tables).where(tables.c.id == table_id).values(finished=True))

        await self._transact(write)

    async def _transact(self, work: Callable[[Connection], T]) -> T:
        def run() -> T:
            with self._engine.begin() as db:
                return work(db)

        return await asyncio.get_running_loop().run_in_executor(self._thread, run)


def _read_table(db: Connection, table_id: str) -> StoredTable | None:
    row = db.execute(select(tables).where(tables.c.id == table_id)).one_or_none()
    if row is None:
        return None
    seated = db.execute(select(seats).where(seats.c.table_id == table_id).order_by(seats.c.seat))
    return StoredTable(
        row.id,
        row.created,
        ruleset(row.preset, **row.options),
        None if row.seed is None else int(row.seed),
        tuple(Occupant(seat.name, seat.player, seat.level) for seat in seated),
    )
