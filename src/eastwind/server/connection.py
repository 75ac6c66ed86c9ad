"""One open page at a table."""

import asyncio

from eastwind.server.protocol import PaceName, ServerMessage

LONGEST_BACKLOG = 256


class Connection:
    """The table puts messages here, and never waits for the socket that carries them."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.pace: PaceName = "normal"
        self.advising: asyncio.Task[None] | None = None
        """The coach's work on this page's latest question."""
        self._outbox: asyncio.Queue[ServerMessage | None] = asyncio.Queue()
        self._closed = False

    def send(self, message: ServerMessage) -> None:
        if self._outbox.qsize() >= LONGEST_BACKLOG:
            self.close()  # The page will reconnect and catch up in one update.
        if not self._closed:
            self._outbox.put_nowait(message)

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._outbox.put_nowait(None)

    async def next_message(self) -> ServerMessage | None:
        """None once the connection is closed."""
        return await self._outbox.get()
