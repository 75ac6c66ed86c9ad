"""All of a server's tables. One is in memory only while somebody is at it."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import replace

from eastwind.bots.level import Level
from eastwind.game.events import Event
from eastwind.rules import RuleSet
from eastwind.server.bot_pool import BotPool
from eastwind.server.limits import Doorkeeper, OverLimit
from eastwind.server.live.connection import Arrival
from eastwind.server.live.house import House
from eastwind.server.live.table import Table
from eastwind.server.protocol.tables import NewTable
from eastwind.server.seating import seat_against_bots
from eastwind.server.settings import Settings
from eastwind.server.storage import Room, Store, StoredTable
from eastwind.server.storage.tables import new_table
from eastwind.server.study import Study

log = logging.getLogger(__name__)


class Hall:
    def __init__(self, settings: Settings) -> None:
        self.store = Store(settings.db)
        self.settings = settings
        self.door = Doorkeeper(settings)
        self.study = Study(self.store)
        self.awake: dict[str, Table] = {}
        self.house = House(settings, self.store, BotPool(settings.bot_seconds))
        self._tasks: set[asyncio.Task[None]] = set()

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self.house.bots.close()
        await self.study.close()
        self.store.close()

    async def open_table(self, rules: RuleSet, player: str, wanted: NewTable) -> StoredTable:
        seed = await self._next_seed()
        if wanted.room:
            stored = new_table(rules, seed, (), Room(host=player, settings=wanted.room))
        else:
            stored = new_table(rules, seed, seat_against_bots(player, seed, wanted.level), None)
            stored = replace(stored, practice=wanted.practice)
        await self.store.add_table(stored)
        return stored

    async def play_on(
        self, rules: RuleSet, events: Sequence[Event], player: str, seat: int, level: Level
    ) -> StoredTable:
        """A practice game that starts with these events."""
        seed = await self._next_seed()
        stored = new_table(rules, seed, seat_against_bots(player, seed, level, seat), None)
        await self.store.add_table(stored := replace(stored, practice=True), events)
        return stored

    async def _next_seed(self) -> int | None:
        first = self.settings.seed
        return None if first is None else first + await self.store.count_tables()

    def join(self, table_id: str, arrival: Arrival) -> Table:
        table = self.awake.get(table_id)
        if table is None:
            OverLimit.check(len(self.awake) >= self.settings.most_tables, "full")
            table = self.awake[table_id] = Table(table_id, self.house)
            self._count()
            task = asyncio.create_task(self._run(table_id, table))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        table.queue.put_nowait(arrival)
        return table

    async def _run(self, table_id: str, table: Table) -> None:
        try:
            await table.run()
        except Exception:
            # Its pages reconnect, and that loads it afresh from what was stored.
            log.exception("Table %s stopped", table_id)
        finally:
            del self.awake[table_id]
            self._count()

    def _count(self) -> None:
        self.house.is_crowded = len(self.awake) > self.settings.previews_up_to
