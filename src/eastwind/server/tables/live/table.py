"""A live table. One task owns it, and everything reaches it through its queue."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from eastwind.game.events import Discarded, Drew, Event, GameEnded, HandStarted
from eastwind.i18n import t
from eastwind.server.core.logs import about_table
from eastwind.server.core.pacing import gate_of, pass_through
from eastwind.server.core.visitors import current_visitor
from eastwind.server.db.engine import StorageTrouble
from eastwind.server.tables.followed_game import NO_EARLIER, Earlier
from eastwind.server.tables.live import room
from eastwind.server.tables.live.broadcaster import Broadcaster
from eastwind.server.tables.live.chat import ChatLog
from eastwind.server.tables.live.connection import (
    CommandQueue,
    Connect,
    Request,
    TableCommand,
)
from eastwind.server.tables.live.connections import Connections
from eastwind.server.tables.live.play import Play
from eastwind.server.tables.live.services import Services
from eastwind.server.tables.live.timer import Timer
from eastwind.server.tables.schemas.socket import Paused
from eastwind.server.tables.stored_table import StoredTable

log = logging.getLogger(__name__)

RETRY_SECONDS = 1


class Abandoned(Exception):
    """Everyone has left a table that could not store its move. Nobody has seen that move."""


class Table:
    stored: StoredTable
    tell: Broadcaster

    def __init__(
        self,
        table_id: str,
        services: Services,
        queue: CommandQueue,
        receive: Callable[["Table", TableCommand], Awaitable[None]],
    ) -> None:
        """`receive` carries out each command from the queue."""
        self._receive = receive
        self.queue = queue
        self.trouble: StorageTrouble | None = None
        self._id = table_id
        self.services = services
        self._store = services.store
        self.connections = Connections(services.clock)
        self.play: Play | None = None
        self._put_off: deque[TableCommand] = deque()
        # A method would make a cycle, and keep a closed table in memory until a full collection.
        self._wake: Callable[[], None] = partial(queue.put_nowait, None)
        self._timer = Timer(services.clock, self._wake)
        self._banks: tuple[float, ...] = ()
        self._gate = gate_of(current_visitor())
        self.chat = ChatLog()

    async def run(self) -> None:
        """Play until nobody is present. However it ends, every page is disconnected."""
        exists = True
        try:
            with suppress(Abandoned):
                exists = await self._load()
                while exists and (
                    self.connections.connections or self._put_off or not self.queue.empty()
                ):
                    if (
                        command := self._put_off.popleft()
                        if self._put_off
                        else await self.queue.get()
                    ):
                        await self._receive(self, command)
                    await self.play_on()
        finally:
            self._close(exists=exists)

    async def _load(self) -> bool:
        stored = await self._store.table(self._id)
        if stored is None:
            return False
        self._banks = stored.banks
        self.chat.lines.extend(await self._store.chat(self._id) if stored.room else ())
        self._become(stored, *await self._store.recent_hands(self._id))
        return True

    def _become(
        self, stored: StoredTable, events: Sequence[Event] = (), earlier: Earlier = NO_EARLIER
    ) -> None:
        self.stored = stored
        self.connections.reseat(stored)
        if self.play:
            self.play.follow(stored)
        elif stored.started:
            self.play = Play(stored, events, self.connections, self.services, self._wake, earlier)
        self.tell = Broadcaster(stored, self.play, self.connections, self.services)

    def _close(self, *, exists: bool) -> None:
        while not self.queue.empty():
            if command := self.queue.get_nowait():
                self._put_off.append(command)
        for connection in (*self.connections.connections, *(v.connection for v in self._put_off)):
            if not exists:
                connection.deny(partial(t, "table.refused.no_table"))
            connection.close()
        self._timer.cancel()
        if self.play:
            self.play.close()

    # Moves

    async def play_on(self) -> None:
        if (play := self.play) is None:
            return
        while events := play.due():
            # After a pause, nobody notices a little more. An answer to a discard must not show.
            can_wait = self.services.settings.pause > 0 and isinstance(events[-1], Drew | Discarded)
            await self.commit(play, events, can_wait=can_wait)
            if not self.queue.empty():  # Commands take their turn between the table's own steps.
                break
        noted = self.stored.room
        if noted and (
            noted.stood_in != play.stood_in or noted.stood_in_hands != play.stood_in_hands
        ):
            seats, hands = frozenset(play.stood_in), frozenset(play.stood_in_hands)
            await self.save(room.with_room(self.stored, stood_in=seats, stood_in_hands=hands))
            self._wake()
        if not events and (at := play.next_time()):
            self._timer.ring_by(at)

    async def commit(self, play: Play, events: Sequence[Event], *, can_wait: bool = False) -> None:
        """Store them, apply them, and only then tell anyone."""
        game, banks = play.game, play.banks
        changed = None if banks == self._banks else banks
        await self.write(
            lambda: self._store.append(self._id, game.length, events, changed, can_wait=can_wait)
        )
        if self._gate:  # One commit wakes many tables, and one visitor may have most of them.
            await pass_through(self._gate)
        self._banks = banks
        news = game.apply(events)
        play.moved(events)
        self.tell.news(news)
        self.tell.timeouts()
        self.tell.outside_bots()
        if isinstance(events[-1], GameEnded):
            self.stored = replace(self.stored, finished=True)
        if isinstance(events[0], HandStarted | GameEnded):
            self.tell.room()

    async def rewind(self, kept: Sequence[Event], earlier: Earlier = NO_EARLIER) -> None:
        await self.write(lambda: self._store.cut_back(self._id, earlier.length + len(kept)))
        if self.play:
            self.play.close()
        self.play = None
        self._become(self.stored, kept, earlier)
        self.show_all()

    async def save(self, stored: StoredTable, sequel: StoredTable | None = None) -> None:
        await self.write(lambda: self._store.save(stored, sequel))
        before = self.stored
        self._become(stored)
        self.tell.changes(before)
        self.tell.room()

    async def write(self, write: Callable[[], Awaitable[None]]) -> None:
        """While the database will not take it, play pauses and the pages are told why."""
        while True:
            try:
                await write()
                break
            except StorageTrouble as error:
                if self.trouble is None:
                    log.warning("A table is paused: %s", error, extra=about_table(self._id))
                    self.trouble = error.with_traceback(None)  # That would make a cycle.
                    self.tell.to_all(self.pause_message)
                await self._sit_out(RETRY_SECONDS)
        if self.trouble:
            self.trouble = None
            self.tell.to_all(self.pause_message)

    def pause_message(self) -> Paused:
        return Paused(reason=t("table.paused", cause=self.trouble) if self.trouble else None)

    async def _sit_out(self, seconds: float) -> None:
        """Pages come and go as usual, and all that they ask for waits."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self.connections.connections:
                    if self.play:
                        self.play.keep_time(halted=True)
                    command = await self.queue.get()
                    if isinstance(command, Request) or (
                        isinstance(command, Connect) and command.writes
                    ):
                        self._put_off.append(command)
                    elif command:
                        await self._receive(self, command)
                raise Abandoned

    def show_all(self) -> None:
        if self.play:
            self.play.keep_time()
        for connection in self.connections.connections:
            self.tell.whole_table(connection)
