"""One open page at a table, and what it can bring to the table's queue."""

import asyncio
from dataclasses import dataclass

from eastwind.server.live.outbox import Outbox
from eastwind.server.protocol.socket import ClientMessage, Denied, PaceName, ServerMessage

LARGEST_BACKLOG = 1_000_000
"""In characters. A page that falls further behind is dropped, and catches up by reconnecting."""


class Connection:
    def __init__(self, player: str | None, page: str | None = None) -> None:
        self.player = player
        self.page = page
        """The page's own name for itself, which it keeps when it reconnects."""
        self.seat: int | None = None
        self.pace: PaceName = "normal"
        self.asking: dict[str, asyncio.Task[None]] = {}
        """The coach's work on this page's latest question of each kind."""
        self.updates = 0
        self.closed = asyncio.Event()
        self.outbox = Outbox()

    def send(self, message: ServerMessage | str) -> None:
        """A `str` is a message that is in JSON already."""
        if self.closed.is_set():
            return
        self.outbox.put(message if isinstance(message, str) else message.model_dump_json())
        if self.outbox.backlog > LARGEST_BACKLOG:
            self.outbox.close(drop=True)
            self.close()

    def deny(self, reason: str) -> None:
        self.send(Denied(reason=reason))
        self.close()

    def close(self) -> None:
        self.closed.set()
        self.outbox.close()


@dataclass(frozen=True, slots=True)
class Arrival:
    connection: Connection
    key: str | None = None
    """From a link that moves a seat."""


@dataclass(frozen=True, slots=True)
class Departure:
    connection: Connection


@dataclass(frozen=True, slots=True)
class Request:
    connection: Connection
    message: ClientMessage


Visit = Arrival | Departure | Request
