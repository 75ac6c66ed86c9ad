"""A table as it is stored, beside its events."""

import secrets
import time
from dataclasses import dataclass

from pydantic import BaseModel

from eastwind.rules import RuleSet
from eastwind.server.protocol.room import RoomSettings
from eastwind.server.seating import Occupant

# Nothing that is mistaken for another letter when a link is read out.
_ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
_ID_LENGTH = 10
_ALONE = RoomSettings()


class Room(BaseModel, frozen=True):
    """What a table for friends has besides. A new field needs a default."""

    host: str
    """The hash of their secret."""
    settings: RoomSettings
    started: float | None = None
    games_before: int = 0
    rematch: str | None = None
    stood_in: frozenset[int] = frozenset()
    """The seats that a bot is playing for their people."""
    barred: frozenset[str] = frozenset()
    """Those whom the host of a listed table has sent away."""


@dataclass(frozen=True, slots=True)
class StoredTable:
    id: str
    created: float
    rules: RuleSet
    seed: int | None
    occupants: tuple[Occupant, ...]
    """By seat. Before the start there may be fewer than four."""
    room: Room | None = None
    salt: str | None = None
    """The secret from which each wall's salt comes."""
    banks: tuple[float, ...] = ()
    """Each seat's banked seconds, unless they are all full."""
    finished: bool = False
    practice: bool = False
    """Its one person may take moves back, and it is left out of their figures."""

    @property
    def started(self) -> float | None:
        return self.room.started if self.room else self.created

    @property
    def settings(self) -> RoomSettings:
        return self.room.settings if self.room else _ALONE

    def seat_of(self, player: str | None) -> int | None:
        seated = (n for n, each in enumerate(self.occupants) if player and each.player == player)
        return next(seated, None)


def new_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))


def new_table(
    rules: RuleSet, seed: int | None, occupants: tuple[Occupant, ...], room: Room | None
) -> StoredTable:
    return StoredTable(new_id(), time.time(), rules, seed, occupants, room, secrets.token_hex())
