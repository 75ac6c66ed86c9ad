"""One server among several: its leases, kept by a heartbeat, and its relay."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count

from eastwind.i18n import t
from eastwind.server.cluster.bus import check_bus
from eastwind.server.cluster.leases import FROZEN_SECONDS, LEASE_SECONDS, Leases
from eastwind.server.cluster.relay import Join, Relay, address_of
from eastwind.server.core import metrics
from eastwind.server.db.engine import StorageTrouble, cause_of
from eastwind.server.tables.live.connection import CommandQueue

log = logging.getLogger(__name__)

BEAT_SECONDS = 0.5
SECONDS_TO_RESIGN = 1


class Member:
    def __init__(self, bus: str, leases: Leases, join: Join, on_lapse: Callable[[], None]) -> None:
        """`on_lapse` must stop every table, since others may have them by now."""
        check_bus(bus)
        self.relay = Relay(bus, join)
        self._leases = leases
        self._on_lapse = on_lapse
        self._is_enlisted = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []

    @property
    def trouble(self) -> str | None:
        if not self._is_enlisted.is_set():
            return t("error.lease_lost")
        return None if self.relay.bus.is_up.is_set() else t("error.bus_down")

    def cut_off_until(self) -> float:
        """When the bus was last seen to be down, by `time.monotonic`."""
        bus = self.relay.bus
        return bus.up_since if bus.is_up.is_set() else time.monotonic()

    async def start(self) -> None:
        self._tasks = [asyncio.create_task(work) for work in (self._live(), self.relay.bus.run())]
        with suppress(TimeoutError):
            async with asyncio.timeout(LEASE_SECONDS):
                await self._is_enlisted.wait()
                await self.relay.bus.is_up.wait()

    async def stop(self) -> None:
        """Once the tables have stopped. They are free for others at once."""
        self._tasks[0].cancel()
        with suppress(StorageTrouble, TimeoutError):
            await asyncio.wait_for(self._leases.resign(self.relay.name), SECONDS_TO_RESIGN)
        await self.relay.bus.say_goodbye()
        self._tasks[1].cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def other_owner(self, table_id: str) -> str | None:
        """None if the table is this server's now. Raises `StorageTrouble` if that is not known."""
        if not self._is_enlisted.is_set():
            raise StorageTrouble("error.lease_lost")
        owner = await self._leases.take(table_id, self.relay.name)
        if owner != self.relay.name and await self.relay.bus.has_left(address_of(owner)):
            await self._leases.evict_if_silent(owner)  # It was killed, so its lease need not end.
            owner = await self._leases.take(table_id, self.relay.name)
        return None if owner == self.relay.name else owner

    async def forward(self, table_id: str, queue: CommandQueue, owner: str) -> None:
        await self.relay.forward(table_id, queue, owner)

    async def release(self, table_id: str) -> None:
        with suppress(StorageTrouble):  # Then it stays ours, and wakes here when it is wanted.
            await self._leases.release(table_id, self.relay.name)

    async def _live(self) -> None:
        for term in count():
            name = f"{self.relay.bus.address}-{term}"
            try:
                await self._leases.enlist(name)
            except Exception as error:
                log.warning("This server cannot join the others: %s", cause_of(error))
                await asyncio.sleep(BEAT_SECONDS)
                continue
            self.relay.name = name
            self._is_enlisted.set()
            log.info("This server has joined the others", extra={"server": name})
            await self._beat(name)
            self._is_enlisted.clear()
            log.warning("This server's leases have run out", extra={"server": name})
            metrics.LEASES_LOST.inc()
            self._on_lapse()

    async def _beat(self, name: str) -> None:
        """Returns when the leases have run out, or may have."""
        renewed_at = steady_since = time.monotonic()
        while (asked_at := time.monotonic()) < renewed_at + LEASE_SECONDS:
            # After a stall of its own or of the database, the others' silence says nothing.
            if asked_at > renewed_at + 2 * BEAT_SECONDS:
                steady_since = asked_at
            evicts = asked_at > steady_since + FROZEN_SECONDS
            try:
                async with asyncio.timeout(renewed_at + LEASE_SECONDS - asked_at):
                    alive = await self._leases.renew(name, evicts=evicts)
            except Exception as error:  # Whatever it is, the heart must go on beating.
                log.warning("A heartbeat failed: %s", cause_of(error))
            else:
                if name not in alive:
                    return
                renewed_at = asked_at
                self.relay.drop_dead(alive, asked_at)
            await asyncio.sleep(BEAT_SECONDS)
