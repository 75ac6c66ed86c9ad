"""A live table. One task owns it, and everything reaches it through its queue."""

import asyncio
import logging
import time
from collections import defaultdict, deque
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import lru_cache

from eastwind.game.action import Action
from eastwind.game.events import Event, GameEnded, HandStarted
from eastwind.server.limits import CHAT_LINES_KEPT, LONGEST_CHAT, Allowance, OverLimit, tidy
from eastwind.server.live import coaching, room
from eastwind.server.live.announcer import Announcer
from eastwind.server.live.audience import Audience
from eastwind.server.live.connection import Arrival, Connection, Departure, Request, Visit
from eastwind.server.live.house import House
from eastwind.server.live.play import Play
from eastwind.server.live.room import refusal
from eastwind.server.protocol.room import (
    AddBot,
    Back,
    Chat,
    ChatLine,
    Free,
    Rematch,
    Say,
    Settle,
    Sit,
    StandIn,
    Start,
    TakeHost,
)
from eastwind.server.protocol.socket import (
    Act,
    Ask,
    AskKey,
    ClientMessage,
    Continue,
    Key,
    Pace,
    Paused,
    Refused,
)
from eastwind.server.storage import StorageTrouble, StoredTable
from eastwind.words import EastwindError, say

log = logging.getLogger(__name__)

RETRY_SECONDS = 1
CHAT_LINES, CHAT_SECONDS = 5, 10

_read_action = lru_cache(maxsize=1024)(Action.parse)


class Abandoned(Exception):
    """Everyone has left a table that could not store its move. Nobody has seen that move."""


class Table:
    _stored: StoredTable
    _tell: Announcer

    def __init__(self, table_id: str, house: House) -> None:
        self.queue: asyncio.Queue[Visit | None] = asyncio.Queue()
        """None only has the table look at the time."""
        self.trouble: str | None = None
        self._id = table_id
        self._house = house
        self._store = house.store
        self._audience = Audience()
        self._play: Play | None = None
        self._put_off: deque[Visit] = deque()
        self._alarm: asyncio.TimerHandle | None = None
        self._banks: tuple[float, ...] = ()
        self._chat: deque[ChatLine] = deque(maxlen=CHAT_LINES_KEPT)
        self._chatter = defaultdict[str | None, Allowance](
            lambda: Allowance(CHAT_LINES, CHAT_SECONDS)
        )

    async def run(self) -> None:
        """Play until nobody is present. However it ends, every page is disconnected."""
        exists = True
        try:
            with suppress(Abandoned):
                exists = await self._load()
                while exists and (
                    self._audience.connections or self._put_off or not self.queue.empty()
                ):
                    if (
                        visit := self._put_off.popleft()
                        if self._put_off
                        else await self.queue.get()
                    ):
                        await self._receive(visit)
                    await self._play_on()
        finally:
            self._close(None if exists else say("table.refused.no_table"))

    async def _load(self) -> bool:
        stored = await self._store.table(self._id)
        if stored is None:
            return False
        self._banks = stored.banks
        self._chat.extend(await self._store.chat(self._id) if stored.room else ())
        self._become(stored, await self._store.events(self._id))
        return True

    def _become(self, stored: StoredTable, events: Sequence[Event] = ()) -> None:
        self._stored = stored
        self._audience.reseat(stored)
        if self._play:
            self._play.follow(stored)
        elif stored.started:
            self._play = Play(stored, events, self._audience, self._house, self._wake)
        self._tell = Announcer(stored, self._play, self._audience, self._house)

    def _close(self, denial: str | None) -> None:
        while not self.queue.empty():
            if visit := self.queue.get_nowait():
                self._put_off.append(visit)
        for connection in (*self._audience.connections, *(v.connection for v in self._put_off)):
            if denial:
                connection.deny(denial)
            connection.close()
        if self._alarm:
            self._alarm.cancel()
        if self._play:
            self._play.close()
            self._play = None  # It refers back to this table, and would wait for a full sweep.
            del self._tell

    # Moves

    def _wake(self) -> None:
        self.queue.put_nowait(None)

    async def _play_on(self) -> None:
        if (play := self._play) is None:
            return
        while events := play.due():
            await self._commit(play, events)
            if not self.queue.empty():  # Visits take their turn between the table's own steps.
                break
        if self._stored.room and play.stood_in != self._stored.room.stood_in:
            await self._save(room.with_room(self._stored, stood_in=frozenset(play.stood_in)))
            self._wake()
        if self._alarm:
            self._alarm.cancel()
        if not events and (at := play.next_time()):
            self._alarm = asyncio.get_running_loop().call_later(
                at - time.monotonic() + 0.001, self._wake
            )

    async def _commit(self, play: Play, events: Sequence[Event]) -> None:
        """Store them, apply them, and only then tell anyone."""
        game, banks = play.game, play.banks
        changed = None if banks == self._banks else banks
        await self._write(lambda: self._store.append(self._id, game.length, events, changed))
        self._banks = banks
        news = game.apply(events)
        play.moved(events)
        self._tell.news(news)
        if isinstance(events[0], HandStarted | GameEnded):
            self._tell.room()

    async def _save(self, stored: StoredTable, sequel: StoredTable | None = None) -> None:
        await self._write(lambda: self._store.save(stored, sequel))
        self._become(stored)
        self._tell.room()

    async def _write(self, write: Callable[[], Awaitable[None]]) -> None:
        """While the database will not take it, play pauses and the pages are told why."""
        while True:
            try:
                await write()
                break
            except StorageTrouble as error:
                if self.trouble is None:
                    log.warning("Table %s is paused: %s", self._id, error)
                    self.trouble = say("table.paused", cause=error)
                    self._tell.to_all(Paused(reason=self.trouble))
                await self._sit_out(RETRY_SECONDS)
        if self.trouble:
            self.trouble = None
            self._tell.to_all(Paused(reason=None))

    async def _sit_out(self, seconds: float) -> None:
        """Pages come and go as usual, and all that they ask for waits."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._audience.connections:
                    if self._play:
                        self._play.keep_time(halted=True)
                    visit = await self.queue.get()
                    if isinstance(visit, Request) or (isinstance(visit, Arrival) and visit.key):
                        self._put_off.append(visit)
                    elif visit:
                        await self._receive(visit)
                raise Abandoned

    def _show_all(self) -> None:
        if self._play:
            self._play.keep_time()
        for connection in self._audience.connections:
            self._tell.whole_table(connection)

    # Visits

    async def _receive(self, visit: Visit) -> None:
        connection = visit.connection
        if isinstance(visit, Departure):
            self._audience.remove(connection)
            self._tell.room()
        elif isinstance(visit, Arrival):
            try:
                await self._admit(connection, visit.key)
            finally:
                if connection not in self._audience.connections:
                    connection.close()
        elif connection in self._audience.connections:
            try:
                await self._grant(connection, visit.message)
            except EastwindError as error:
                connection.send(Refused(reason=str(error)))

    async def _admit(self, connection: Connection, key: str | None) -> None:
        if connection.closed.is_set():  # It left while it was waiting.
            return None
        try:
            moved = room.taken_over(self._stored, connection.player, key) if key else self._stored
        except EastwindError as error:
            return connection.deny(str(error))
        if moved is not self._stored:
            await self._save(moved)
            self._show_all()
        if connection.closed.is_set() or not self._audience.admit(connection, self._stored):
            return None
        if self._play and connection.seat is not None:
            self._play.come_back(connection.seat)
            self._play.keep_time(halted=bool(self.trouble))
        if (
            self._play
            and not self._play.game.length
            and connection.seat is not None
            and not self.trouble
        ):
            await self._play_on()  # The first deal is a new table's first message.
        else:
            self._tell.whole_table(connection)
        self._tell.room()
        if self._chat:
            connection.send(Chat(lines=list(self._chat)))
        return connection.send(Paused(reason=self.trouble)) if self.trouble else None

    async def _grant(self, connection: Connection, wish: ClientMessage) -> None:
        seat, play = connection.seat, self._play
        if isinstance(wish, Sit | AddBot | Free | Settle | Start):
            await self._save(room.changed(self._stored, connection.player, wish))
            if play:
                self._show_all()
        elif isinstance(wish, Pace):
            connection.pace = wish.pace
        elif seat is None:
            raise refusal("watching")
        elif isinstance(wish, Say):
            await self._say(seat, connection, wish.text)
        elif isinstance(wish, AskKey):
            keyed, key = room.with_key(self._stored, seat)
            await self._save(keyed)
            connection.send(Key(key=key))
        elif isinstance(wish, TakeHost):
            await self._take_host(connection)
        elif play is None:
            raise refusal("not_started")
        else:
            await self._grant_in_play(play, seat, connection, wish)

    async def _grant_in_play(
        self, play: Play, seat: int, connection: Connection, wish: ClientMessage
    ) -> None:
        if isinstance(wish, Act | Continue) and wish.prompt != play.game.prompts[seat]:
            raise refusal("stale")
        match wish:
            case Act():
                await self._commit(play, play.act(seat, _read_action(wish.action)))
            case Ask():
                if self._stored.settings.help != "full":
                    raise refusal("no_help")
                coaching.ask(wish.question, connection, play.game, self._house.bots)
            case Continue():
                play.go_on(seat)
                self._tell.room()
            case StandIn():
                play.stand_in(wish.seat)
            case Back():
                play.come_back(seat)
                play.keep_time()
                self._tell.whole_table(connection)
            case Rematch():
                await self._rematch(play, seat)

    async def _take_host(self, connection: Connection) -> None:
        left_at, patience = self._audience.host_left_at, self._house.settings.away_seconds
        if left_at is None or time.monotonic() < left_at + patience:
            raise refusal("host_is_here", count=round(patience))
        await self._save(room.with_room(self._stored, host=connection.player))

    async def _rematch(self, play: Play, seat: int) -> None:
        ending, player = play.game.state.public.final, self._stored.occupants[seat].player
        if ending is None or player is None:
            raise refusal("not_over")
        if room.room_of(self._stored).rematch is None:
            await self._save(*room.rematch(self._stored, player, ending))

    async def _say(self, seat: int, connection: Connection, text: str) -> None:
        room.room_of(self._stored)
        number = self._chat[-1].number + 1 if self._chat else 0
        name = self._stored.occupants[seat].name
        line = ChatLine(number=number, name=name, text=tidy(text, "chat", LONGEST_CHAT))
        too_fast = not self._chatter[connection.player].take()
        OverLimit.check(too_fast, "chatter", count=CHAT_LINES, seconds=CHAT_SECONDS)
        await self._write(lambda: self._store.add_chat(self._id, line))
        self._chat.append(line)
        self._tell.to_all(Chat(lines=[line]))
