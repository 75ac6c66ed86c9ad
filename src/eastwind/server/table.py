"""A live table. One task owns it, and everything reaches it through its queue."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass

from eastwind.game import referee
from eastwind.game.action import Action
from eastwind.game.events import Discarded, Drew, Event, FlowerShown, HandStarted, Melded
from eastwind.game.public import Phase
from eastwind.server import coaching
from eastwind.server.bot_pool import BotPool
from eastwind.server.connection import Connection
from eastwind.server.live_game import LiveGame
from eastwind.server.pages.rules import table_info
from eastwind.server.pages.update import update
from eastwind.server.protocol import Act, Ask, ClientMessage, Continue, Pace, Refused
from eastwind.server.storage import Store, StoredTable
from eastwind.words import EastwindError, say

# How long each event stays in sight before play goes on by itself, in pauses.
_SHOWN_FOR = {Drew: 1, Discarded: 1, Melded: 2, FlowerShown: 1, HandStarted: 1}
_PAUSES = {"slow": 2.2, "normal": 1.0, "fast": 0.35}


@dataclass(frozen=True, slots=True)
class Arrival:
    connection: Connection


@dataclass(frozen=True, slots=True)
class Departure:
    connection: Connection


@dataclass(frozen=True, slots=True)
class Request:
    connection: Connection
    message: ClientMessage


Visit = Arrival | Departure | Request


class Table:
    _game: LiveGame

    def __init__(self, stored: StoredTable, store: Store, bots: BotPool, pause: float) -> None:
        self.queue: asyncio.Queue[Visit] = asyncio.Queue()
        self._stored = stored
        self._store = store
        self._bots = bots
        self._pause = pause
        self._info = table_info(stored)
        self._connections: set[Connection] = set()
        self._next_step_at = 0.0

    async def run(self) -> None:
        """Play until nobody is present. However it ends, every page is disconnected."""
        try:
            self._game = await LiveGame.load(self._stored, self._store)
            if self._game.prompts[0] == 0:
                await self._advance()
            while self._connections or not self.queue.empty():
                if visit := await self._next_visit():
                    await self._receive(visit)
                else:
                    await self._step()
        finally:
            while not self.queue.empty():
                self._connections.add(self.queue.get_nowait().connection)
            for connection in self._connections:
                connection.close()

    async def _next_visit(self) -> Visit | None:
        """None when it is time for the table to take a step of its own."""
        if not self.queue.empty() or self._waits_for_a_person():
            return await self.queue.get()
        try:
            async with asyncio.timeout(self._next_step_at - time.monotonic()):
                return await self.queue.get()
        except TimeoutError:
            return None

    def _waits_for_a_person(self) -> bool:
        state = self._game.state
        if state.public.phase in (Phase.BETWEEN_HANDS, Phase.OVER):
            return True
        return bool(state.choices) and not any(map(self._plays_itself, state.choices))

    def _plays_itself(self, seat: int) -> bool:
        """A computer player does, and so does a hand in riichi that can only discard."""
        state = self._game.state
        forced = state.public.players[seat].riichi and len(state.choices[seat]) == 1
        return forced or self._stored.occupants[seat].is_bot

    async def _step(self) -> None:
        state = self._game.state
        seat = next(filter(self._plays_itself, state.choices), None)
        if seat is None:
            await self._advance()
            return
        only, *others = state.choices[seat]
        level = self._stored.occupants[seat].level
        action = await self._bots.choose(state.views[seat], level) if others else only
        await self._commit(referee.decide(state, seat, action))

    async def _advance(self) -> None:
        state, minutes = self._game.state, self._stored.rules.variant.time_limit
        time_is_up = minutes and time.time() >= self._stored.created + 60 * minutes
        called = referee.call_time(state) if time_is_up else []
        await self._commit(called or referee.advance(state, self._game.walls))

    async def _receive(self, visit: Visit) -> None:
        connection = visit.connection
        match visit:
            case Arrival():
                self._connections.add(connection)
                self._tell(connection, (), with_result=True)
            case Departure():
                self._connections.discard(connection)
            case Request(message=Ask(question=question)):
                coaching.ask(question, connection, self._game, self._bots)
            case Request(message=Pace(pace=pace)):
                connection.pace = pace
            case Request(message=Act() | Continue() as message):
                try:
                    await self._answer(connection.seat, message)
                except EastwindError as error:
                    connection.send(Refused(reason=str(error)))

    async def _answer(self, seat: int, message: Act | Continue) -> None:
        state = self._game.state
        if message.prompt != self._game.prompts[seat]:
            raise EastwindError(say("table.refused.stale"))
        if isinstance(message, Act):
            await self._commit(referee.decide(state, seat, Action.parse(message.action)))
        elif state.public.phase is Phase.BETWEEN_HANDS:
            await self._advance()
        else:
            raise EastwindError(say("table.refused.nothing_to_continue"))

    async def _commit(self, events: Sequence[Event]) -> None:
        news = await self._game.commit(events)
        if pauses := _SHOWN_FOR.get(type(events[-1])):
            pace = max((_PAUSES[each.pace] for each in self._connections), default=1)
            self._next_step_at = time.monotonic() + pauses * pace * self._pause
        for connection in self._connections:
            if seen := news[connection.seat]:
                self._tell(connection, seen, with_result=bool(self._game.state.public.result))

    def _tell(self, connection: Connection, news: Sequence[Event], *, with_result: bool) -> None:
        game, seat = self._game, connection.seat
        ended_hand = game.ended_hand if with_result else None
        view, occupants = game.state.views[seat], self._stored.occupants
        offers, prompt = game.offers[seat], game.prompts[seat]
        connection.send(update(view, offers, self._info, occupants, prompt, news, ended_hand))
