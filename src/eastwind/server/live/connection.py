"""One open page at a table, and what it can bring to the table's queue."""

import asyncio
from collections import deque
from dataclasses import dataclass

from eastwind.server.protocol.socket import ClientMessage, Denied, PaceName, ServerMessage

LARGEST_BACKLOG = 1_000_000
"""In characters. A page that falls further behind is dropped, and catches up by reconnecting."""


class Connection:
    """The table puts messages here, and never waits for the socket that carries them."""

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
        self._outbox: deque[str] = deque()
        self._backlog = 0
        self._reader: asyncio.Future[None] | None = None

    def send(self, message: ServerMessage | str) -> None:
        """A `str` is a message that is in JSON already."""
        if self.closed.is_set():
            return
        text = message if isinstance(message, str) else message.model_dump_json()
        self._outbox.append(text)
        self._backlog += len(text)
        self._wake_reader()
        if self._backlog > LARGEST_BACKLOG:
            self._outbox.clear()
            self.close()

    def deny(self, reason: str) -> None:
        self.send(Denied(reason=reason))
        self.close()

    def close(self) -> None:
        self.closed.set()
        self._wake_reader()

    def _wake_reader(self) -> None:
        if self._reader and not self._reader.done():
            self._reader.set_result(None)

    async def next_message(self) -> str | None:
        """None once the connection is closed and has no more."""
        while not self._outbox:
            if self.closed.is_set():
                return None
            self._reader = asyncio.get_running_loop().create_future()
            await self._reader
        text = self._outbox.popleft()
        self._backlog -= len(text)
        return text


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
