"""A game whose every event is on disk before it takes effect."""

from __future__ import annotations

from collections.abc import Sequence

from eastwind.coach.recall import Offered, recall
from eastwind.game.events import Event, HandEnded, redact
from eastwind.game.match import SEATS
from eastwind.game.public import Public
from eastwind.game.referee import ShuffledWalls
from eastwind.game.state import State
from eastwind.server.storage import Store, StoredTable


class LiveGame:
    def __init__(self, table: StoredTable, store: Store, events: Sequence[Event]) -> None:
        self._table_id = table.id
        self._store = store
        self._length = 0
        self.state = State.opening(table.rules.variant)
        self.walls = ShuffledWalls(table.rules.variant, table.seed)
        self.prompts = [0 for _ in SEATS]
        """How many events each seat has seen. Others' private answers leave no gap."""
        self.ended_hand: Public | None = None
        """The table as it stood when the latest hand ended."""
        self.offers: dict[int, Sequence[Offered]] = {
            seat: () for seat, occupant in enumerate(table.occupants) if not occupant.is_bot
        }
        """What the coach recalls for each person."""
        self._apply(events)

    @classmethod
    async def load(cls, table: StoredTable, store: Store) -> LiveGame:
        return cls(table, store, await store.events(table.id))

    async def commit(self, events: Sequence[Event]) -> list[list[Event]]:
        """Store and apply events. Returns what each seat may see of them."""
        await self._store.append(self._table_id, self._length, events)
        return self._apply(events)

    def _apply(self, events: Sequence[Event]) -> list[list[Event]]:
        news: list[list[Event]] = [[] for _ in SEATS]
        for event in events:
            self.state.apply(event)
            self._length += 1
            if isinstance(event, HandEnded):
                self.ended_hand = self.state.public.copy()
            for seat in SEATS:
                if seen := redact(event, seat):
                    news[seat].append(seen)
                    self.prompts[seat] += 1
                    if seat in self.offers:
                        self.offers[seat] = recall(self.offers[seat], self.state.views[seat], seen)
        return news
