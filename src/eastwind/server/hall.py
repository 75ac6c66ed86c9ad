"""All of a server's tables. One is in memory only while somebody is at it."""

import asyncio
import logging
import secrets
import time

from eastwind.bots.level import Level
from eastwind.rules import RuleSet
from eastwind.server.bot_pool import BotPool
from eastwind.server.connection import Connection
from eastwind.server.seating import seat_against_bots
from eastwind.server.settings import Settings
from eastwind.server.storage import Store, StoredTable
from eastwind.server.table import Arrival, Table

log = logging.getLogger(__name__)


class Hall:
    def __init__(self, settings: Settings) -> None:
        self.store = Store(settings.db)
        self._settings = settings
        self._bots = BotPool()
        self._awake: dict[str, Table] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._bots.close()
        self.store.close()

    async def open_table(self, rules: RuleSet, player: str, level: Level) -> StoredTable:
        seed = self._settings.seed
        if seed is not None:
            seed += await self.store.count_tables()
        occupants = seat_against_bots(player, seed, level)
        stored = StoredTable(secrets.token_hex(6), time.time(), rules, seed, occupants)
        await self.store.add_table(stored)
        return stored

    def join(self, stored: StoredTable, connection: Connection) -> Table:
        table = self._awake.get(stored.id)
        if table is None:
            table = Table(stored, self.store, self._bots, self._settings.pause)
            self._awake[stored.id] = table
            task = asyncio.create_task(self._run(stored.id, table))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        table.queue.put_nowait(Arrival(connection))
        return table

    async def _run(self, table_id: str, table: Table) -> None:
        try:
            await table.run()
        except Exception:
            # Its pages reconnect, and that loads it afresh from what was stored.
            log.exception("Table %s stopped", table_id)
        finally:
            del self._awake[table_id]
