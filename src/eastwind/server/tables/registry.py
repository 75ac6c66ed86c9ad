"""All of a server's tables. One is in memory only while somebody is at it."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Sequence
from contextvars import Context
from dataclasses import replace
from typing import Annotated, Protocol

from sqlalchemy.exc import DBAPIError

from eastwind.game.events import Event
from eastwind.rules import RuleSet
from eastwind.server.core import metrics
from eastwind.server.core.clock import SystemClock
from eastwind.server.core.dependencies import from_app
from eastwind.server.core.limits import OverLimit
from eastwind.server.core.logs import about_table
from eastwind.server.core.settings import Settings
from eastwind.server.core.visitors import Visitor, use_visitor
from eastwind.server.core.workers import WorkerPool
from eastwind.server.db.engine import StorageTrouble, cause_of
from eastwind.server.tables.live.connection import CommandQueue, Connect, Connection, Disconnect
from eastwind.server.tables.live.requests import receive
from eastwind.server.tables.live.room import refusal
from eastwind.server.tables.live.services import Services
from eastwind.server.tables.live.table import Table
from eastwind.server.tables.schemas.listing import NewTable
from eastwind.server.tables.seating import seat_against_bots
from eastwind.server.tables.store import TableStore
from eastwind.server.tables.stored_table import Room, StoredTable, new_table

log = logging.getLogger(__name__)

LONGEST_ID = 64
SECONDS_TO_LEAVE = 10


class Cluster(Protocol):
    """The other servers, when several share one database."""

    @property
    def trouble(self) -> str | None: ...

    def cut_off_until(self) -> float: ...

    async def start(self) -> None: ...

    async def stop(self) -> None: ...

    async def other_owner(self, table_id: str) -> str | None: ...

    async def forward(self, table_id: str, queue: CommandQueue, owner: str) -> None: ...

    async def release(self, table_id: str) -> None: ...


class TableRegistry:
    def __init__(self, settings: Settings, store: TableStore, clock: SystemClock) -> None:
        self.store = store
        self.settings = settings
        self.awake: dict[str, CommandQueue] = {}
        """Every table with a page open here, wherever it is played."""
        self.tables: dict[str, Table] = {}
        """Those that this server plays."""
        self.services = Services(settings, store, WorkerPool(settings.bot_seconds), clock)
        self._cluster: Cluster | None = None
        self._tasks: dict[asyncio.Task[None], str] = {}
        """With the table that each serves."""

    def share_with(self, cluster: Cluster) -> None:
        """Before `open`."""
        self._cluster = cluster
        self.services.cut_off_until = cluster.cut_off_until

    @property
    def trouble(self) -> str | None:
        """Why it cannot play, if it cannot."""
        paused = (str(table.trouble) for table in self.tables.values() if table.trouble)
        return next(paused, self._cluster.trouble if self._cluster else None)

    async def open(self) -> None:
        if self._cluster:
            await self._cluster.start()

    async def close(self) -> None:
        self.stop_tables()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if self._cluster:
            await self._cluster.stop()
        self.services.bots.close()

    def stop_table(self, table_id: str) -> None:
        """Its pages reconnect, and that loads it afresh from what is stored."""
        for task, served in self._tasks.items():
            if served == table_id:
                task.cancel()

    def stop_tables(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def open_table(self, rules: RuleSet, player: str, wanted: NewTable) -> StoredTable:
        seed = await self._next_seed()
        if wanted.room:
            stored = new_table(rules, seed, (), Room(host=player, settings=wanted.room))
        else:
            level = self.services.roster.opponent(rules, wanted.level, wanted.bot)
            stored = new_table(
                rules,
                seed,
                seat_against_bots(rules.variant.layout.players, player, seed, level),
                None,
            )
            stored = replace(stored, practice=wanted.practice)
        await self.store.add_table(stored)
        return stored

    async def play_on(
        self, rules: RuleSet, events: Sequence[Event | str], player: str, seat: int, level: str
    ) -> StoredTable:
        """A practice game that starts with these events, or with their stored lines."""
        seed = await self._next_seed()
        occupants = seat_against_bots(rules.variant.layout.players, player, seed, level, seat)
        stored = new_table(rules, seed, occupants, None)
        stored = replace(stored, practice=True, forked_at=len(events))
        await self.store.add_table(stored, events)
        return stored

    async def leave(self, table_id: str, player: str | None) -> None:
        """Only a table's own task may change it, so this connects to it as a page would."""
        connection = Connection(lambda _: None, player)
        queue = self.join(table_id, Connect(connection, leaves=True))
        try:
            await asyncio.wait_for(connection.closed.wait(), SECONDS_TO_LEAVE)
        finally:
            connection.close()
            queue.put_nowait(Disconnect(connection))

    async def _next_seed(self) -> int | None:
        first = self.settings.seed
        return None if first is None else first + await self.store.count_tables()

    def join(self, table_id: str, connect: Connect) -> CommandQueue:
        if len(table_id) > LONGEST_ID:
            raise refusal("no_table")
        queue = self.awake.get(table_id)
        if queue is None:
            OverLimit.check(len(self.awake) >= self.settings.most_tables, "full")
            queue = self.awake[table_id] = CommandQueue()
            # In a context of its own, it does not take on the locale of whoever came first.
            serving = self._serve(table_id, queue, connect.connection.visitor)
            task = asyncio.create_task(serving, context=Context())
            self._tasks[task] = table_id
            task.add_done_callback(self._tasks.pop)
            task.add_done_callback(lambda _: self._forget(table_id, queue))
        queue.put_nowait(connect)
        return queue

    async def _serve(self, table_id: str, queue: CommandQueue, visitor: Visitor) -> None:
        """If it fails its pages reconnect, and that loads the table afresh from what was stored."""
        cluster = self._cluster
        try:
            if cluster and (owner := await cluster.other_owner(table_id)):
                await cluster.forward(table_id, queue, owner)
                return
            # Its work takes the share of whoever woke it. Leases keep their order.
            with use_visitor(visitor):
                table = self.tables[table_id] = Table(table_id, self.services, queue, receive)
                self._count_tables()
                await table.run()
        except StorageTrouble as error:
            log.warning("A table cannot wake: %s", error, extra=about_table(table_id))
        except DBAPIError as error:  # Its details would name the table in full.
            metrics.TABLE_FAULTS.inc()
            log.error("A table stopped: %s", cause_of(error), extra=about_table(table_id))
        except Exception:
            metrics.TABLE_FAULTS.inc()
            log.exception("A table stopped", extra=about_table(table_id))
        finally:
            self._forget(table_id, queue)
        if cluster:
            await cluster.release(table_id)

    def _forget(self, table_id: str, queue: CommandQueue) -> None:
        if self.awake.get(table_id) is queue:
            del self.awake[table_id]
            self.tables.pop(table_id, None)
            self._count_tables()
            while not queue.empty():
                if command := queue.get_nowait():
                    command.connection.close()

    def _count_tables(self) -> None:
        self.services.is_crowded = len(self.tables) > self.settings.previews_up_to


TheTables = Annotated[TableRegistry, from_app("tables")]
